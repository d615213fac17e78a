// The characters that count are taken in pairs, one from each end. A single one that is left in the
// middle needs no partner.

impl Solution {
    pub fn is_palindrome(s: String) -> bool {
        let mut kept = s.bytes().filter(u8::is_ascii_alphanumeric);
        while let (Some(first), Some(last)) = (kept.next(), kept.next_back()) {
            if !first.eq_ignore_ascii_case(&last) {
                return false;
            }
        }
        true
    }
}
