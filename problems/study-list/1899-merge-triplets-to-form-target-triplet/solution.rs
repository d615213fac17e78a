// A merge never lowers a number, so a triplet that is above the target anywhere is useless. All the
// others are harmless, so merging them all comes as close to the target as possible.

impl Solution {
    pub fn merge_triplets(triplets: Vec<Vec<i32>>, target: Vec<i32>) -> bool {
        let mut merged = [0; 3];
        for triplet in triplets {
            if (0..3).all(|at| triplet[at] <= target[at]) {
                merged = [0, 1, 2].map(|at| triplet[at].max(merged[at]));
            }
        }
        target == merged
    }
}
