// pitfalls: depth-first short-alphabet
use std::collections::HashSet;
impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut words: HashSet<Vec<u8>> = word_list.into_iter().map(String::into_bytes).collect();
        let mut queue = vec![(begin_word.into_bytes(), 1)];
        while let Some((word, length)) = queue.pop() { // bug
            if word == end_word.as_bytes() { return length; }
            for i in 0..word.len() {
                for letter in b'a'..b'z' { // bug
                    let mut next = word.clone();
                    next[i] = letter;
                    if words.remove(&next) { queue.push((next, length + 1)); }
                }
            }
        }
        0
    }
}
