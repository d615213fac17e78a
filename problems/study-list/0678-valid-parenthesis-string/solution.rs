// The possible numbers of open parentheses form a range without gaps, so its two ends are enough.
// A choice that would close more than is open is dropped.

impl Solution {
    pub fn check_valid_string(s: String) -> bool {
        let (mut fewest_open, mut most_open) = (0, 0);
        for symbol in s.chars() {
            fewest_open =
                if symbol == '(' { fewest_open + 1 } else { i32::max(fewest_open - 1, 0) };
            most_open += if symbol == ')' { -1 } else { 1 };
            if most_open < 0 {
                return false;
            }
        }
        fewest_open == 0
    }
}
