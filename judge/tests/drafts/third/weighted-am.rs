// pitfalls: max-heap settled-on-entry
use std::collections::{BinaryHeap, HashSet};
impl Solution {
    pub fn min_cost(begin_word: String, end_word: String, word_list: Vec<String>, cost: Vec<i32>) -> i32 {
        let mut left: HashSet<Vec<u8>> = word_list.into_iter().map(|w| w.into_bytes()).collect();
        let mut heap = BinaryHeap::new(); // bug
        heap.push((0, begin_word.into_bytes()));
        while let Some((total, word)) = heap.pop() {
            if word == end_word.as_bytes() {
                return total;
            }
            for i in 0..word.len() {
                for k in 0..26u8 {
                    let mut next = word.clone();
                    next[i] = b'a' + k;
                    if left.remove(&next) { // bug
                        heap.push((total + cost[k as usize], next)); // bug
                    }
                }
            }
        }
        -1
    }
}
