// Packed genes, and a search chosen by the size of the bank.
//
// 1. At two bits a letter a gene is one integer, and XOR both makes and detects a mutation.
// 2. A small bank is quickest to compare directly, in one array that is also the queue.
// 3. There are only 65,536 genes of 8 letters, so a large bank needs no hashing: it is a table
//    with a mark for each. The search grows the smaller of two frontiers, a level at a time.
//
// For n genes of L letters (up to 32): O(n · L) time. Past 8 letters, the table is a hash map.

use std::collections::HashMap;

const SMALL_BANK: usize = 16;

impl Solution {
    pub fn min_mutation(start_gene: String, end_gene: String, bank: Vec<String>) -> i32 {
        let (start, end, letters) = (pack(&start_gene), pack(&end_gene), start_gene.len());
        let genes = bank.iter().map(|gene| pack(gene));
        if start == end {
            0
        } else if bank.len() < SMALL_BANK {
            compare_directly(start, end, genes)
        } else if letters <= 8 {
            let mut marks = vec![Mark::Absent; 1 << 16];
            genes.for_each(|gene| marks[gene as usize] = Mark::Unseen);
            meet_in_the_middle(start, end, letters, |gene, side| marks[gene as usize].claim(side))
        } else {
            let mut marks: HashMap<u64, Mark> = genes.map(|gene| (gene, Mark::Unseen)).collect();
            meet_in_the_middle(start, end, letters, |gene, side| {
                marks.get_mut(&gene).map_or(Mark::Absent, |mark| mark.claim(side))
            })
        }
    }
}

/// Bits 1 and 2 of their ASCII codes happen to tell A, C, G and T apart.
fn pack(gene: &str) -> u64 {
    let append = |packed: u64, letter: &u8| (packed << 2) | u64::from((letter >> 1) & 3);
    match <&[u8; 8]>::try_from(gene.as_bytes()) {
        // Told the length, the compiler unrolls the loop.
        Ok(letters) => letters.iter().fold(0, append),
        Err(_) => gene.as_bytes().iter().fold(0, append),
    }
}

fn compare_directly(start: u64, end: u64, bank: impl ExactSizeIterator<Item = u64>) -> i32 {
    let mut slots = [(start, 0); SMALL_BANK];
    let genes = &mut slots[..=bank.len()];
    genes[1..].iter_mut().zip(bank).for_each(|(slot, gene)| slot.0 = gene);

    // The genes from `head` up to `unseen` are the queue, each with its number of mutations.
    let (mut head, mut unseen) = (0, 1);
    while head < unseen {
        let (gene, mutations) = genes[head];
        let candidates = unseen..genes.len();
        for other in candidates {
            let difference = gene ^ genes[other].0;
            let changed_letters = (difference | (difference >> 1)) & 0x5555_5555_5555_5555;
            if changed_letters.is_power_of_two() {
                if genes[other].0 == end {
                    return mutations + 1;
                }
                genes[other].1 = mutations + 1;
                genes.swap(other, unseen);
                unseen += 1;
            }
        }
        head += 1;
    }
    -1
}

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Absent,
    Unseen,
    FromStart,
    FromEnd,
}

impl Mark {
    /// Gives an unseen gene to `side`, and returns the mark that it had.
    fn claim(&mut self, side: Mark) -> Mark {
        if *self == Mark::Unseen { std::mem::replace(self, side) } else { *self }
    }
}

fn meet_in_the_middle(
    start: u64,
    end: u64,
    letters: usize,
    mut claim: impl FnMut(u64, Mark) -> Mark,
) -> i32 {
    if claim(end, Mark::FromEnd) == Mark::Absent {
        return -1;
    }
    // The start may not be in the bank, but it moves first, so the other side need never find it.
    claim(start, Mark::FromStart);
    let (mut near, mut far) = ((Mark::FromStart, vec![start]), (Mark::FromEnd, vec![end]));
    let mut mutations = 1;
    while !near.1.is_empty() {
        if near.1.len() > far.1.len() {
            std::mem::swap(&mut near, &mut far);
        }
        for gene in std::mem::take(&mut near.1) {
            for position in 0..letters {
                for change in 1..4 {
                    let next = gene ^ (change << (2 * position));
                    match claim(next, near.0) {
                        Mark::Unseen => near.1.push(next),
                        mark if mark == far.0 => return mutations,
                        _ => {}
                    }
                }
            }
        }
        mutations += 1;
    }
    -1
}
