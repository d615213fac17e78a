// The indices that need the same number of jumps form a range. The next range ends at the farthest
// index that this one reaches, so one pass counts the ranges.

impl Solution {
    pub fn jump(nums: Vec<i32>) -> i32 {
        let (mut jumps, mut range_end, mut farthest) = (0, 0, 0);
        for (index, length) in (0..).zip(nums) {
            if index > range_end {
                jumps += 1;
                range_end = farthest;
            }
            farthest = i32::max(farthest, index + length);
        }
        jumps
    }
}
