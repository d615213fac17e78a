// Choices that have the same sum so far continue in the same ways, so only their number is kept.

use std::collections::HashMap;

impl Solution {
    pub fn find_target_sum_ways(nums: Vec<i32>, target: i32) -> i32 {
        let mut ways = HashMap::from([(0, 1)]);
        for number in nums {
            let mut next = HashMap::new();
            for (sum, count) in ways {
                *next.entry(sum + number).or_insert(0) += count;
                *next.entry(sum - number).or_insert(0) += count;
            }
            ways = next;
        }
        ways.get(&target).copied().unwrap_or(0)
    }
}
