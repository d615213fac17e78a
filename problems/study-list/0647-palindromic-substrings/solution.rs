// Each palindrome has exactly one centre, of one letter or two. Going outwards from it, each pair of
// equal ends is one more palindrome, until the first pair that differs.

impl Solution {
    pub fn count_substrings(s: String) -> i32 {
        let letters = s.as_bytes();
        let mut count = 0;
        for left in 0..letters.len() {
            for right in [left, left + 1] {
                let ends = letters[..=left].iter().rev().zip(&letters[right..]);
                count += ends.take_while(|(first, last)| first == last).count();
            }
        }
        count as i32
    }
}
