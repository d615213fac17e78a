// Every plan leaves the first house or the last. Without that house, the circle is a row.

impl Solution {
    pub fn rob(nums: Vec<i32>) -> i32 {
        if let [only] = nums[..] {
            return only;
        }
        best_in_row(&nums[1..]).max(best_in_row(&nums[..nums.len() - 1]))
    }
}

fn best_in_row(houses: &[i32]) -> i32 {
    let (mut best_before, mut best) = (0, 0);
    for coins in houses {
        (best_before, best) = (best, i32::max(best, best_before + coins));
    }
    best
}
