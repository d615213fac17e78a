use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

impl Solution {
    pub fn min_cost(begin_word: String, end_word: String, word_list: Vec<String>, cost: Vec<i32>) -> i32 {
        let words: HashSet<Vec<u8>> = word_list.into_iter().map(|w| w.into_bytes()).collect();
        let mut settled = HashSet::new();
        let mut heap = BinaryHeap::new();
        heap.push((Reverse(0), begin_word.into_bytes()));
        while let Some((Reverse(total), word)) = heap.pop() {
            if word == end_word.as_bytes() {
                return total;
            }
            if settled.insert(word.clone()) {  // bug
                continue;
            }
            for i in 0..word.len() {
                let mut next = word.clone();
                for letter in b'a'..=b'z' {
                    next[i] = letter;
                    if next != word && words.contains(&next) {
                        let price = cost[(letter - b'a') as usize];
                        heap.push((Reverse(total + price), next.clone()));
                    }
                }
            }
        }
        -1
    }
}
