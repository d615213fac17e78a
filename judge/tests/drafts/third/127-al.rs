// pitfalls: missing-end counts-steps
use std::collections::{HashSet, VecDeque};
impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut words: HashSet<String> = word_list.into_iter().collect();
        let mut q = VecDeque::new();
        q.push_back((begin_word, 1));
        while let Some((w, n)) = q.pop_front() {
            for i in 0..w.len() {
                for c in 'a'..='z' {
                    let s = format!("{}{}{}", &w[..i], c, &w[i + 1..]);
                    if s == end_word { // bug
                        return n; // bug
                    }
                    if words.remove(&s) {
                        q.push_back((s, n + 1));
                    }
                }
            }
        }
        0
    }
}
