// The heap keeps the k largest numbers so far. The smallest of them is on top, and at the end that
// is the answer.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn find_kth_largest(nums: Vec<i32>, k: i32) -> i32 {
        let mut largest = BinaryHeap::new();
        for number in nums {
            largest.push(Reverse(number));
            if largest.len() > k as usize {
                largest.pop();
            }
        }
        largest.peek().unwrap().0
    }
}
