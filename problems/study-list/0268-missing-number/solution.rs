// Among `nums` and the numbers from 0 to n, only the missing number appears once. In an XOR of them
// all, the others cancel.

impl Solution {
    pub fn missing_number(nums: Vec<i32>) -> i32 {
        let whole_range = 0..=nums.len() as i32;
        whole_range.chain(nums).fold(0, |unpaired, number| unpaired ^ number)
    }
}
