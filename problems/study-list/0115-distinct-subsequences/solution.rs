// `ways[j]` counts the ways to spell the first j letters of `t`. A letter of `s` extends those that
// need it next, from the longest, so that it is used only once. A count that the answer does not use
// may be too large for 32 bits, so the sums saturate.

impl Solution {
    pub fn num_distinct(s: String, t: String) -> i32 {
        let mut ways = vec![0_i32; t.len() + 1];
        ways[0] = 1;
        for letter in s.bytes() {
            for (j, needed) in t.bytes().enumerate().rev() {
                if letter == needed {
                    ways[j + 1] = ways[j + 1].saturating_add(ways[j]);
                }
            }
        }
        ways[t.len()]
    }
}
