// The answer at an index is the product on its left times the product on its right. One pass in each
// direction gives both.

impl Solution {
    pub fn product_except_self(nums: Vec<i32>) -> Vec<i32> {
        let mut answer = vec![1; nums.len()];
        for i in 1..nums.len() {
            answer[i] = answer[i - 1] * nums[i - 1];
        }
        let mut right = 1;
        for i in (0..nums.len()).rev() {
            answer[i] *= right;
            right *= nums[i];
        }
        answer
    }
}
