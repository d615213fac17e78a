// Breadth-first search that remembers where each word came from.
//
// Words are nodes, and a change of one letter is an edge. A word is first reached by a shortest
// route, so its parent is written then and never again, and the parents lead from the end word
// back to the beginning along a shortest ladder.
//
// For n words of L letters: O(26 · n · L²) time, as each candidate is hashed, and O(n · L) space.

use std::collections::{HashMap, HashSet, VecDeque};

impl Solution {
    pub fn find_ladders(
        begin_word: String,
        end_word: String,
        word_list: Vec<String>,
    ) -> Vec<String> {
        if begin_word == end_word {
            return vec![begin_word];
        }
        let (begin, end) = (begin_word.as_bytes(), end_word.as_bytes());
        let mut unseen: HashSet<&[u8]> = word_list.iter().map(String::as_bytes).collect();
        if !unseen.contains(end) {
            return Vec::new();
        }
        unseen.remove(begin);

        let mut parent = HashMap::new();
        let mut queue = VecDeque::from([begin]);
        while let Some(word) = queue.pop_front() {
            let mut candidate = word.to_vec();
            for position in 0..word.len() {
                for letter in b'a'..=b'z' {
                    candidate[position] = letter;
                    // Removing the word marks it as visited, so it enters the queue only once.
                    if let Some(next) = unseen.take(candidate.as_slice()) {
                        parent.insert(next, word);
                        if next == end {
                            return walk_back(end, &parent);
                        }
                        queue.push_back(next);
                    }
                }
                candidate[position] = word[position];
            }
        }
        Vec::new()
    }
}

/// The ladder that ends at `end`. It begins at the one word that has no parent.
fn walk_back(end: &[u8], parent: &HashMap<&[u8], &[u8]>) -> Vec<String> {
    let mut ladder: Vec<String> =
        std::iter::successors(Some(end), |word| parent.get(word).copied())
            .map(|word| String::from_utf8_lossy(word).into_owned())
            .collect();
    ladder.reverse();
    ladder
}
