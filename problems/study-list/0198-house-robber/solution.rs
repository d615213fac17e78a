// The best plan up to a house either leaves it, or adds it to the best plan that stops two houses
// earlier.

impl Solution {
    pub fn rob(nums: Vec<i32>) -> i32 {
        let (mut best_before, mut best) = (0, 0);
        for coins in nums {
            (best_before, best) = (best, i32::max(best, best_before + coins));
        }
        best
    }
}
