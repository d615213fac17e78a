// Breadth-first search that finds neighbours by comparing a word with every unseen one.
//
// Spelling out the variants of a word costs 26 · L² and comparing it with the list costs n · L, so
// comparing wins when the words are few and long. It needs no hashing and no alphabet.
//
// For n words of L letters: O(n² · L) time and O(n) space. It is meant for up to 5,000 words.

use std::collections::VecDeque;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut unseen: Vec<&str> = word_list.iter().map(String::as_str).collect();
        let mut queue = VecDeque::from([(begin_word.as_str(), 1)]);
        while let Some((word, length)) = queue.pop_front() {
            if word == end_word {
                return length;
            }
            unseen.retain(|&other| {
                let is_neighbour = one_letter_apart(word, other);
                if is_neighbour {
                    queue.push_back((other, length + 1));
                }
                !is_neighbour
            });
        }
        0
    }
}

fn one_letter_apart(a: &str, b: &str) -> bool {
    let mut differences = a.bytes().zip(b.bytes()).filter(|(x, y)| x != y);
    differences.next().is_some() && differences.next().is_none()
}
