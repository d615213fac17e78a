// Breadth-first search on strings: the pattern behind every problem here.
//
// A queue hands genes back in the order in which they entered. So all that are one mutation away
// leave it before any that is two away, and the end gene leaves it with the fewest mutations.
//
// For n genes of L letters: O(4 · n · L²) time, as each candidate is hashed, and O(n) space.

use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn min_mutation(start_gene: String, end_gene: String, bank: Vec<String>) -> i32 {
        let mut unseen: HashSet<String> = bank.into_iter().collect();
        let mut queue = VecDeque::from([(start_gene, 0)]);
        while let Some((gene, mutations)) = queue.pop_front() {
            if gene == end_gene {
                return mutations;
            }
            for at in 0..gene.len() {
                for letter in ["A", "C", "G", "T"] {
                    let next = [&gene[..at], letter, &gene[at + 1..]].concat();
                    // Removing the gene marks it as visited, so it enters the queue only once.
                    if unseen.remove(&next) {
                        queue.push_back((next, mutations + 1));
                    }
                }
            }
        }
        -1
    }
}
