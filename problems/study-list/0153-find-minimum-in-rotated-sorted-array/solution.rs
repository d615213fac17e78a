// The numbers before the least one are all greater than the last number, and the others are not. A
// binary search finds the place where that changes.

impl Solution {
    pub fn find_min(nums: Vec<i32>) -> i32 {
        let last = nums[nums.len() - 1];
        nums[nums.partition_point(|&number| number > last)]
    }
}
