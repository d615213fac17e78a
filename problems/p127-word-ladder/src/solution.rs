// Breadth-first search over the words.
//
// Words are nodes, and a change of one letter is an edge. The queue holds words in order of their
// distance from the beginning, so the first ladder to reach the end word is a shortest one.
// Spelling out a word's 26 · L variants costs the same however long the list is.
//
// For n words of L letters: O(26 · n · L²) time, as each candidate is hashed, and O(n) space.

use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        if begin_word == end_word {
            return 1;
        }
        let (begin, end) = (begin_word.as_bytes(), end_word.as_bytes());
        let mut unseen: HashSet<&[u8]> = word_list.iter().map(String::as_bytes).collect();
        if !unseen.contains(end) {
            return 0;
        }
        unseen.remove(begin);

        let mut queue = VecDeque::from([(begin, 1)]);
        while let Some((word, length)) = queue.pop_front() {
            let mut candidate = word.to_vec();
            for position in 0..word.len() {
                for letter in b'a'..=b'z' {
                    candidate[position] = letter;
                    // Removing the word marks it as visited, so it enters the queue only once.
                    if let Some(next) = unseen.take(candidate.as_slice()) {
                        if next == end {
                            return length + 1;
                        }
                        queue.push_back((next, length + 1));
                    }
                }
                candidate[position] = word[position];
            }
        }
        0
    }
}
