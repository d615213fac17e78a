use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn ladder_length(begin: String, end: String, list: Vec<String>) -> i32 {
        let words: Vec<Vec<u8>> = list.into_iter().map(String::into_bytes).collect(); // mistake
        // fix: let words: HashSet<Vec<u8>> = list.into_iter().map(String::into_bytes).collect();
        let (begin, end) = (begin.into_bytes(), end.into_bytes());
        let mut seen = HashSet::from([begin.clone()]);
        let mut queue = VecDeque::from([(begin, 1)]);
        while let Some((mut word, length)) = queue.pop_front() {
            if word == end { return length; }
            for at in 0..word.len() {
                let own = word[at];
                for letter in b'a'..=b'z' {
                    word[at] = letter;
                    if words.contains(&word) && seen.insert(word.clone()) {
                        queue.push_back((word.clone(), length + 1));
                    }
                }
                word[at] = own;
            }
        }
        0
    }
}
