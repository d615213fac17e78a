// Subtracting 1 flips the lowest 1 and the zeros below it. So `n & (n - 1)` removes exactly one 1,
// and the loop runs once for each.

impl Solution {
    pub fn hamming_weight(mut n: i32) -> i32 {
        let mut ones = 0;
        while n != 0 {
            n &= n - 1;
            ones += 1;
        }
        ones
    }
}
