use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn ladder_length(begin: String, end: String, list: Vec<String>) -> i32 {
        let words: HashSet<Vec<u8>> = list.into_iter().map(String::into_bytes).collect();
        let (begin, end) = (begin.into_bytes(), end.into_bytes());
        // fix: let mut seen = HashSet::from([begin.clone()]);
        let mut queue = VecDeque::from([begin]);
        let mut length = 1;
        while !queue.is_empty() {
            let size = queue.len();
            for _ in 0..size {
                let mut word = queue.pop_front().unwrap();
                if word == end { return length; }
                for at in 0..word.len() {
                    let own = word[at];
                    for letter in b'a'..=b'z' {
                        word[at] = letter;
                        if words.contains(&word) && letter != own { // mistake
                        // fix: if words.contains(&word) && seen.insert(word.clone()) {
                            queue.push_back(word.clone());
                        }
                    }
                    word[at] = own;
                }
            }
            length += 1;
        }
        0
    }
}
