use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut words: HashSet<Vec<u8>> = word_list.into_iter().map(|w| w.into_bytes()).collect();
        let end = end_word.into_bytes();
        let mut queue = VecDeque::new();
        queue.push_back((begin_word.into_bytes(), 1));
        while let Some((word, depth)) = queue.pop_front() {
            if word == end {
                return depth;
            }
            for i in 0..=word.len() { // bug
                let mut next = word.clone();
                for c in b'a'..=b'z' {
                    next[i] = c;
                    if words.remove(&next) {
                        queue.push_back((next.clone(), depth + 1));
                    }
                }
            }
        }
        0
    }
}
