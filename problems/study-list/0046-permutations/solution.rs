// The numbers before `place` are fixed. Each of the others is swapped into that place in turn, and
// swapped back afterwards.

impl Solution {
    pub fn permute(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut found = Vec::new();
        Self::fill(&mut nums, 0, &mut found);
        found
    }

    fn fill(nums: &mut [i32], place: usize, found: &mut Vec<Vec<i32>>) {
        if place == nums.len() {
            found.push(nums.to_vec());
        }
        for other in place..nums.len() {
            nums.swap(place, other);
            Self::fill(nums, place + 1, found);
            nums.swap(place, other);
        }
    }
}
