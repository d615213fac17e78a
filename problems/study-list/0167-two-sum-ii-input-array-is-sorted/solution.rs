// If the sum is too small, the left number is too small even with the greatest partner, so it is not
// in the pair. If the sum is too large, the same holds for the right number.

use std::cmp::Ordering;

impl Solution {
    pub fn two_sum(numbers: Vec<i32>, target: i32) -> Vec<i32> {
        let (mut left, mut right) = (0, numbers.len() - 1);
        loop {
            match (numbers[left] + numbers[right]).cmp(&target) {
                Ordering::Less => left += 1,
                Ordering::Greater => right -= 1,
                Ordering::Equal => return vec![left as i32 + 1, right as i32 + 1],
            }
        }
    }
}
