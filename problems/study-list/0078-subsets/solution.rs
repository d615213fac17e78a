// Each number is either left out or taken. Each series of such choices gives a different subset.

impl Solution {
    pub fn subsets(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut subsets = Vec::new();
        Self::choose(&nums, &mut Vec::new(), &mut subsets);
        subsets
    }

    fn choose(nums: &[i32], chosen: &mut Vec<i32>, subsets: &mut Vec<Vec<i32>>) {
        let Some((&first, rest)) = nums.split_first() else {
            subsets.push(chosen.clone());
            return;
        };
        Self::choose(rest, chosen, subsets);
        chosen.push(first);
        Self::choose(rest, chosen, subsets);
        chosen.pop();
    }
}
