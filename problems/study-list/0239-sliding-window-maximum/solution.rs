// A number with a later one at least as great is never needed again. The others fall from the front
// of the deque to its back, so the front is the greatest of the window.

use std::collections::VecDeque;

impl Solution {
    pub fn max_sliding_window(nums: Vec<i32>, k: i32) -> Vec<i32> {
        let k = k as usize;
        let (mut candidates, mut greatest) = (VecDeque::<usize>::new(), Vec::new());
        for (end, &number) in nums.iter().enumerate() {
            while candidates.back().is_some_and(|&last| nums[last] <= number) {
                candidates.pop_back();
            }
            candidates.push_back(end);
            if candidates[0] + k == end {
                candidates.pop_front();
            }
            if end + 1 >= k {
                greatest.push(nums[candidates[0]]);
            }
        }
        greatest
    }
}
