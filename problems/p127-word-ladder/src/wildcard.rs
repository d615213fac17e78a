// Breadth-first search through buckets of words that match a pattern.
//
// Put a star over one letter of "hot" and you get "*ot", "h*t" or "ho*". Two words are neighbours
// just when they share such a pattern, so a word's neighbours are in L buckets, whatever the
// alphabet. The first word to open a bucket is the nearest that ever will, so it takes them all.
//
// For n words of L letters: O(n · L²) time and space, as each of the n · L patterns is a string.

use std::collections::{HashMap, HashSet, VecDeque};

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut buckets: HashMap<String, Vec<&str>> = HashMap::new();
        for word in &word_list {
            for pattern in patterns(word) {
                buckets.entry(pattern).or_default().push(word);
            }
        }

        let mut seen = HashSet::from([begin_word.as_str()]);
        let mut queue = VecDeque::from([(begin_word.as_str(), 1)]);
        while let Some((word, length)) = queue.pop_front() {
            if word == end_word {
                return length;
            }
            for pattern in patterns(word) {
                for next in buckets.remove(&pattern).unwrap_or_default() {
                    if seen.insert(next) {
                        queue.push_back((next, length + 1));
                    }
                }
            }
        }
        0
    }
}

fn patterns(word: &str) -> impl Iterator<Item = String> + '_ {
    (0..word.len()).map(|at| [&word[..at], "*", &word[at + 1..]].concat())
}
