// A run is counted only from its first number, so each number is visited at most twice.

use std::collections::HashSet;

impl Solution {
    pub fn longest_consecutive(nums: Vec<i32>) -> i32 {
        let numbers: HashSet<i32> = nums.into_iter().collect();
        let starts = numbers.iter().filter(|&&number| !numbers.contains(&(number - 1)));
        let length = |&start: &i32| (start..).take_while(|next| numbers.contains(next)).count();
        starts.map(length).max().unwrap_or(0) as i32
    }
}
