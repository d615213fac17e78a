// If some numbers add up to half of the total, so do the others. The table is filled from high sums to
// low, so that no number is used twice.

impl Solution {
    pub fn can_partition(nums: Vec<i32>) -> bool {
        let total = nums.iter().sum::<i32>() as usize;
        let half = total / 2;
        let mut can_make = vec![false; half + 1];
        can_make[0] = true;
        for number in nums.into_iter().map(|number| number as usize) {
            for sum in (number..=half).rev() {
                can_make[sum] |= can_make[sum - number];
            }
        }
        2 * half == total && can_make[half]
    }
}
