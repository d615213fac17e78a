// For each end, the start moves right for as long as the window has all of `t`. A later end never
// needs an earlier start. A negative need is a letter that the window has to spare.

impl Solution {
    pub fn min_window(s: String, t: String) -> String {
        let (letters, mut need) = (s.as_bytes(), [0; 128]);
        for letter in t.bytes() {
            need[usize::from(letter)] += 1;
        }
        let (mut start, mut missing, mut best) = (0, t.len(), "");
        for (end, &letter) in letters.iter().enumerate() {
            if need[usize::from(letter)] > 0 {
                missing -= 1;
            }
            need[usize::from(letter)] -= 1;
            while missing == 0 {
                if best.is_empty() || end - start + 1 < best.len() {
                    best = &s[start..=end];
                }
                let dropped = usize::from(letters[start]);
                need[dropped] += 1;
                if need[dropped] > 0 {
                    missing += 1;
                }
                start += 1;
            }
        }
        best.to_string()
    }
}
