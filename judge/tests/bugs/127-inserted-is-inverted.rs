use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let words: HashSet<&[u8]> = word_list.iter().map(|w| w.as_bytes()).collect();
        let mut seen = HashSet::new();
        let mut queue = VecDeque::from([(begin_word.into_bytes(), 1)]);
        while let Some((word, length)) = queue.pop_front() {
            if word == end_word.as_bytes() {
                return length;
            }
            if seen.insert(word.clone()) { // bug
                continue;
            }
            for i in 0..word.len() {
                let mut next = word.clone();
                for c in b'a'..=b'z' {
                    next[i] = c;
                    if words.contains(&next[..]) && !seen.contains(&next) {
                        queue.push_back((next.clone(), length + 1));
                    }
                }
            }
        }
        0
    }
}
