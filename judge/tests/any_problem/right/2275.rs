// Input: n = 3037000499
// Output: 9223372030926249001
impl Solution {
    pub fn square(n: i64) -> i64 { n * n }
}
