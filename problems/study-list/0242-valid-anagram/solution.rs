// Each letter of `s` adds 1 to its count, and each letter of `t` takes 1 away. Only an anagram
// brings every count back to 0.

impl Solution {
    pub fn is_anagram(s: String, t: String) -> bool {
        let mut counts = [0; 26];
        for letter in s.bytes() {
            counts[usize::from(letter - b'a')] += 1;
        }
        for letter in t.bytes() {
            counts[usize::from(letter - b'a')] -= 1;
        }
        counts == [0; 26]
    }
}
