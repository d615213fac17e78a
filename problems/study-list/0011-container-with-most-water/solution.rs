// The lower of the two outer walls has its best partner already: any other is nearer, and cannot
// raise the water. So that wall can be dropped.

impl Solution {
    pub fn max_area(height: Vec<i32>) -> i32 {
        let (mut left, mut right, mut most) = (0, height.len() - 1, 0);
        while left < right {
            most = most.max(height[left].min(height[right]) * (right - left) as i32);
            if height[left] < height[right] {
                left += 1;
            } else {
                right -= 1;
            }
        }
        most
    }
}
