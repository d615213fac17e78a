// Each subset is built in ascending order. Of equal numbers, only the first is tried as the next
// one, because the others would give the same subsets again.

impl Solution {
    pub fn subsets_with_dup(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort_unstable();
        let mut found = Vec::new();
        Self::extend(&nums, &mut Vec::new(), &mut found);
        found
    }

    fn extend(nums: &[i32], chosen: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
        found.push(chosen.clone());
        for (i, &number) in nums.iter().enumerate() {
            if i == 0 || number != nums[i - 1] {
                chosen.push(number);
                Self::extend(&nums[i + 1..], chosen, found);
                chosen.pop();
            }
        }
    }
}
