// The order of XOR does not matter, and two equal numbers give 0. So all the pairs cancel, and the
// single number is left.

impl Solution {
    pub fn single_number(nums: Vec<i32>) -> i32 {
        nums.into_iter().fold(0, |unpaired, number| unpaired ^ number)
    }
}
