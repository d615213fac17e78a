use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

impl Solution {
    pub fn min_cost(begin: String, end: String, list: Vec<String>, cost: Vec<i32>) -> i32 {
        let (begin, end) = (begin.as_bytes(), end.as_bytes());
        let mut best: HashMap<&[u8], i32> = list.iter().map(|word| (word.as_bytes(), i32::MAX)).collect();
        best.insert(begin, 0);
        let mut heap = BinaryHeap::from([(Reverse(0), begin.to_vec())]);
        while let Some((Reverse(total), mut word)) = heap.pop() {
            if word == end { return total; }
            if total > best[&word[..]] { continue; }
            for at in 0..word.len() {
                let own = word[at];
                for letter in (b'a'..=b'z').filter(|&letter| letter != own) {
                    word[at] = letter;
                    let Some(known) = best.get_mut(&word[..]) else { continue };
                    let total = total + cost[usize::from(own - b'a')]; // mistake
                    // fix: let total = total + cost[usize::from(letter - b'a')];
                    if total < *known {
                        *known = total;
                        heap.push((Reverse(total), word.clone()));
                    }
                }
                word[at] = own;
            }
        }
        -1
    }
}
