// If `target` is in the list, its index is in `low..high`. Each step at least halves that range, so
// it soon finds the number or becomes empty.

use std::cmp::Ordering;

impl Solution {
    pub fn search(nums: Vec<i32>, target: i32) -> i32 {
        let (mut low, mut high) = (0, nums.len());
        while low < high {
            let middle = low + (high - low) / 2;
            match nums[middle].cmp(&target) {
                Ordering::Less => low = middle + 1,
                Ordering::Greater => high = middle,
                Ordering::Equal => return middle as i32,
            }
        }
        -1
    }
}
