// The best subarray that ends at a number extends the best that ends just before it, unless that sum
// is negative and would only do harm.

impl Solution {
    pub fn max_sub_array(nums: Vec<i32>) -> i32 {
        let (mut ending_here, mut best) = (0, i32::MIN);
        for number in nums {
            ending_here = number + i32::max(ending_here, 0);
            best = best.max(ending_here);
        }
        best
    }
}
