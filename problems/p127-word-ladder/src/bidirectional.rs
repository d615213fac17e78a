// Breadth-first search from both ends, growing whichever frontier is smaller.
//
// When each word leads to b new ones, a search of depth d visits about b^d words, and two of depth
// d / 2 visit far fewer. The sides must take turns by whole levels: then every word of a frontier
// is equally far from its end, and the first edge between the two closes a shortest ladder.
//
// For n words of L letters: O(26 · n · L²) time at worst, and O(n) space.

use std::collections::HashSet;

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        if begin_word == end_word {
            return 1;
        }
        let (begin, end) = (begin_word.as_bytes(), end_word.as_bytes());
        let mut unseen: HashSet<&[u8]> = word_list.iter().map(String::as_bytes).collect();
        if !unseen.remove(end) {
            return 0;
        }
        unseen.remove(begin);

        let (mut near, mut far) = (HashSet::from([begin]), HashSet::from([end]));
        let mut length = 2;
        while !near.is_empty() {
            if near.len() > far.len() {
                std::mem::swap(&mut near, &mut far);
            }
            let mut next_level = HashSet::new();
            for word in near {
                let mut candidate = word.to_vec();
                for position in 0..word.len() {
                    for letter in b'a'..=b'z' {
                        candidate[position] = letter;
                        if far.contains(candidate.as_slice()) {
                            return length;
                        }
                        next_level.extend(unseen.take(candidate.as_slice()));
                    }
                    candidate[position] = word[position];
                }
            }
            near = next_level;
            length += 1;
        }
        0
    }
}
