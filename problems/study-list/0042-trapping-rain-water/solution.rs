// The lower of the two outer bars is always taken next. The highest bar taken so far then has one at
// least as high on the other side, so it gives the level of the water.

impl Solution {
    pub fn trap(height: Vec<i32>) -> i32 {
        let (mut left, mut right) = (0, height.len() - 1);
        let (mut level, mut water) = (0, 0);
        while left < right {
            let lower = height[left].min(height[right]);
            level = level.max(lower);
            water += level - lower;
            if height[left] == lower {
                left += 1;
            } else {
                right -= 1;
            }
        }
        water
    }
}
