use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn ladder_length(begin: String, end: String, list: Vec<String>) -> i32 {
        // FIRST
        let words: HashSet<String> = list.into_iter().collect();
        let mut seen = HashSet::from([begin.clone()]);
        let mut queue = VecDeque::from([(begin, 1)]);
        while let Some((word, length)) = queue.pop_front() {
            // EACH
            if word == end {
                return length;
            }
            let mut letters = word.into_bytes();
            for at in 0..letters.len() {
                let own = letters[at];
                for letter in b'a'..=b'z' {
                    letters[at] = letter;
                    let next = std::str::from_utf8(&letters).unwrap();
                    if words.contains(next) && seen.insert(next.to_owned()) {
                        queue.push_back((next.to_owned(), length + 1));
                    }
                }
                letters[at] = own;
            }
        }
        0
    }
}
