// Breadth-first search by levels, then a walk back from the end.
//
// A word may be reached from several words of the level before, and each of them starts different
// ladders. So a word keeps a list of predecessors, and leaves the set only when its whole level is
// done. Every predecessor leads back to the beginning: walking from the end meets no dead ends,
// whereas walking forwards can meet exponentially many.
//
// For n words of L letters: O(26 · n · L²) time and O(26 · n · L) space, plus the answer itself.

use std::collections::{HashMap, HashSet};

type Predecessors<'a> = HashMap<&'a [u8], Vec<&'a [u8]>>;

impl Solution {
    pub fn find_ladders(
        begin_word: String,
        end_word: String,
        word_list: Vec<String>,
    ) -> Vec<Vec<String>> {
        let (begin, end) = (begin_word.as_bytes(), end_word.as_bytes());
        let mut unseen: HashSet<&[u8]> = word_list.iter().map(String::as_bytes).collect();
        let mut predecessors = Predecessors::new();
        let mut level = vec![begin];
        while !level.contains(&end) {
            if level.is_empty() || !unseen.contains(end) {
                return Vec::new();
            }
            for word in &level {
                unseen.remove(word);
            }
            let reached = next_level(&level, &unseen);
            level = reached.keys().copied().collect();
            predecessors.extend(reached);
        }

        let mut ladders = Vec::new();
        walk_back(end, &predecessors, &mut Vec::new(), &mut ladders);
        ladders
    }
}

/// The unseen words one step from `level`, each with all the words of `level` that lead to it.
fn next_level<'a>(level: &[&'a [u8]], unseen: &HashSet<&'a [u8]>) -> Predecessors<'a> {
    let mut reached = Predecessors::new();
    for &word in level {
        let mut candidate = word.to_vec();
        for position in 0..word.len() {
            for letter in b'a'..=b'z' {
                candidate[position] = letter;
                if let Some(&next) = unseen.get(candidate.as_slice()) {
                    reached.entry(next).or_default().push(word);
                }
            }
            candidate[position] = word[position];
        }
    }
    reached
}

/// Collects every ladder that passes through `word` and goes on with `tail`, which is end first.
fn walk_back<'a>(
    word: &'a [u8],
    predecessors: &Predecessors<'a>,
    tail: &mut Vec<&'a [u8]>,
    ladders: &mut Vec<Vec<String>>,
) {
    tail.push(word);
    match predecessors.get(word) {
        Some(earlier) => {
            earlier.iter().for_each(|word| walk_back(word, predecessors, tail, ladders))
        }
        None => ladders
            .push(tail.iter().rev().map(|word| String::from_utf8_lossy(word).into()).collect()),
    }
    tail.pop();
}
