// A jump may be shorter than its limit, so the indices that you can reach have no gap. It is enough
// to know the farthest.

impl Solution {
    pub fn can_jump(nums: Vec<i32>) -> bool {
        let mut farthest = 0;
        for (index, length) in (0..).zip(nums) {
            if index > farthest {
                return false;
            }
            farthest = i32::max(farthest, index + length);
        }
        true
    }
}
