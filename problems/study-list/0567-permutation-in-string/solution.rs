// The window holds the last letters of `s2`, as many as `s1` has. It is a permutation of `s1`
// exactly if their 26 counts are equal.

impl Solution {
    pub fn check_inclusion(s1: String, s2: String) -> bool {
        let (mut wanted, mut window) = ([0; 26], [0; 26]);
        for letter in s1.bytes() {
            wanted[usize::from(letter - b'a')] += 1;
        }
        for (end, letter) in s2.bytes().enumerate() {
            window[usize::from(letter - b'a')] += 1;
            if end >= s1.len() {
                window[usize::from(s2.as_bytes()[end - s1.len()] - b'a')] -= 1;
            }
            if window == wanted {
                return true;
            }
        }
        false
    }
}
