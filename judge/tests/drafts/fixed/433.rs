use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn min_mutation(start_gene: String, end_gene: String, bank: Vec<String>) -> i32 {
        let mut left: HashSet<String> = bank.into_iter().collect();
        let mut queue = VecDeque::new();
        queue.push_back((start_gene, 0));
        while let Some((gene, steps)) = queue.pop_front() {
            if gene == end_gene {
                return steps;
            }
            for i in 0..8 {
                for c in ['A', 'C', 'G', 'T'] {
                    let next = format!("{}{}{}", &gene[..i], c, &gene[i + 1..]);
                    if left.remove(&next) {
                        queue.push_back((next, steps + 1));
                    }
                }
            }
        }
        -1
    }
}
