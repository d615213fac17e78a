// Every palindrome has a centre: a character, or the gap between two. Growing outwards from each
// centre finds the longest one around it.

impl Solution {
    pub fn longest_palindrome(s: String) -> String {
        let letters = s.as_bytes();
        let mut longest = 0..0;
        for centre in 0..letters.len() {
            for (mut start, mut end) in [(centre, centre), (centre, centre + 1)] {
                while start > 0 && end < letters.len() && letters[start - 1] == letters[end] {
                    start -= 1;
                    end += 1;
                }
                if end - start > longest.len() {
                    longest = start..end;
                }
            }
        }
        s[longest].to_string()
    }
}
