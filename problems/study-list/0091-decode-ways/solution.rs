// The last letter of a prefix has one digit or two, so the counts of two shorter prefixes add up.
// A count that the answer does not use may be too large for 32 bits, so the sums saturate.

impl Solution {
    pub fn num_decodings(s: String) -> i32 {
        let (mut ways_before, mut ways) = (0, 1);
        let mut previous = 0;
        for digit in s.bytes().map(|byte| byte - b'0') {
            let alone: i32 = if digit != 0 { ways } else { 0 };
            let as_pair =
                if (10..=26).contains(&(10 * previous + digit)) { ways_before } else { 0 };
            (ways_before, ways) = (ways, alone.saturating_add(as_pair));
            previous = digit;
        }
        ways
    }
}
