// A window works if all but `k` of its letters are equal. Only a higher count of one letter allows a
// longer window, so the window never shrinks: it grows or it slides.

impl Solution {
    pub fn character_replacement(s: String, k: i32) -> i32 {
        let (letters, mut counts) = (s.as_bytes(), [0; 128]);
        let (mut length, mut highest_count) = (0, 0);
        for (end, &letter) in letters.iter().enumerate() {
            counts[usize::from(letter)] += 1;
            highest_count = highest_count.max(counts[usize::from(letter)]);
            if length < highest_count + k as usize {
                length += 1;
            } else {
                counts[usize::from(letters[end - length])] -= 1;
            }
        }
        length as i32
    }
}
