use std::collections::HashSet; // a set

impl Solution {
    /// Levels come from an iterator.
    pub fn ladder_length(begin: String, end: String, list: Vec<String>) -> i32 {
        let mut left: HashSet<Vec<u8>> = list.into_iter().map(Into::into).collect(); // bytes
        std::iter::successors(Some(vec![begin.into_bytes()]), |level| { // 下一层
            let mut below = vec![]; // next
            level.iter().for_each(|word| { // each word
                for (at, letter) in (0..word.len()).flat_map(|at| (b'a'..=b'z').map(move |c| (at, c))) {
                    let mut next = word.clone(); /* copy */
                    next[at] = letter;
                    below.extend(left.take(&next)) // no semicolon
                }
            });
            (!below.is_empty()).then_some(below) // the value
        })
        .position(|level| level.iter().any(|word| word == end.as_bytes())) // search
        .map_or(0, |steps| steps as i32 + 1) // count words
    }
}
