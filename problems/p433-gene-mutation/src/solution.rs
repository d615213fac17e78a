// Breadth-first search over genes packed into integers.
//
// Four letters need two bits, so a gene is a small number. XOR with 1, 2 or 3 turns a letter into
// each of the other three: a mutation is one instruction, with no buffer to change and put back.
//
// For n genes of L letters (up to 32): O(n · L) time and O(n) space.

use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn min_mutation(start_gene: String, end_gene: String, bank: Vec<String>) -> i32 {
        let (start, end) = (pack(&start_gene), pack(&end_gene));
        let mut unseen: HashSet<u64> = bank.iter().map(|gene| pack(gene)).collect();
        unseen.remove(&start);

        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((gene, mutations)) = queue.pop_front() {
            if gene == end {
                return mutations;
            }
            for position in 0..start_gene.len() {
                for change in 1..=3 {
                    let next = gene ^ (change << (2 * position));
                    if unseen.remove(&next) {
                        queue.push_back((next, mutations + 1));
                    }
                }
            }
        }
        -1
    }
}

fn pack(gene: &str) -> u64 {
    gene.bytes().fold(0, |packed, letter| {
        let code = match letter {
            b'A' => 0,
            b'C' => 1,
            b'G' => 2,
            _ => 3,
        };
        packed * 4 + code
    })
}
