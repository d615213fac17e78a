// In sorted order, the two partners of a first number are found by two pointers. Equal values are
// neighbours, so skipping them gives each triple once.

impl Solution {
    pub fn three_sum(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort_unstable();
        let mut triples = Vec::new();
        for (at, &first) in nums.iter().enumerate() {
            if first > 0 || (at > 0 && first == nums[at - 1]) {
                continue;
            }
            let mut rest = &nums[at + 1..];
            while let [second, .., third] = *rest {
                let sum = first + second + third;
                if sum < 0 {
                    rest = &rest[1..];
                } else if sum > 0 {
                    rest = &rest[..rest.len() - 1];
                } else {
                    triples.push(vec![first, second, third]);
                    rest = &rest[rest.partition_point(|&number| number == second)..];
                }
            }
        }
        triples
    }
}
