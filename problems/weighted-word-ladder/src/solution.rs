// Dijkstra's search: breadth-first search, with a heap in place of the queue.
//
// Once steps have prices, the first way to a word need not be its cheapest. So a word may enter the
// heap several times, each time for less, and counts as settled only when it leaves: everything
// still in the heap costs at least as much, and no step can make a total smaller.
//
// For n words of L letters with e steps in all: O(26 · n · L² + e · log e) time, O(n + e) space.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

impl Solution {
    pub fn min_cost(
        begin_word: String,
        end_word: String,
        word_list: Vec<String>,
        cost: Vec<i32>,
    ) -> i32 {
        let (begin, end) = (begin_word.as_bytes(), end_word.as_bytes());
        let mut best: HashMap<&[u8], i32> =
            word_list.iter().map(|word| (word.as_bytes(), i32::MAX)).collect();
        best.insert(begin, 0);

        // Rust's heap gives its largest item first, hence the `Reverse`.
        let mut heap = BinaryHeap::from([(Reverse(0), begin)]);
        while let Some((Reverse(total), word)) = heap.pop() {
            if word == end {
                return total;
            }
            if total > best[word] {
                continue; // It has entered again since, for less, and has left already.
            }
            let mut candidate = word.to_vec();
            for position in 0..word.len() {
                for (letter, price) in (b'a'..=b'z').zip(&cost) {
                    candidate[position] = letter;
                    match best.get_key_value(candidate.as_slice()) {
                        Some((&next, &known)) if total + price < known => {
                            best.insert(next, total + price);
                            heap.push((Reverse(total + price), next));
                        }
                        _ => {}
                    }
                }
                candidate[position] = word[position];
            }
        }
        -1
    }
}
