// A set tells in constant time whether a number has been seen before.

use std::collections::HashSet;

impl Solution {
    pub fn contains_duplicate(nums: Vec<i32>) -> bool {
        let mut seen = HashSet::new();
        nums.into_iter().any(|number| !seen.insert(number))
    }
}
