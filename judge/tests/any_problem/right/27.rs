// The first k items may be returned in any order.
// Input: nums = [5,1,5,2], val = 5
// Output: 2, nums = [2,1,_,_]
impl Solution {
    pub fn remove_element(nums: &mut Vec<i32>, val: i32) -> i32 {
        nums.retain(|&number| number != val);
        nums.len() as i32
    }
}
