// The list is sorted exactly if each pair of neighbours is, and only the first difference of a pair
// matters. A letter is written when no letter that is left must come before it.

use std::collections::BTreeSet;

impl Solution {
    pub fn alien_order(words: Vec<String>) -> String {
        let mut pairs_in_order = BTreeSet::new();
        for pair in words.windows(2) {
            match pair[0].chars().zip(pair[1].chars()).find(|(a, b)| a != b) {
                Some(letters) => _ = pairs_in_order.insert(letters),
                None if pair[0].len() > pair[1].len() => return String::new(),
                None => {}
            }
        }
        let mut left: BTreeSet<char> = words.iter().flat_map(|word| word.chars()).collect();
        let mut order = String::new();
        while !left.is_empty() {
            let is_free = |letter: &&char| pairs_in_order.iter().all(|(_, later)| later != *letter);
            let Some(&next) = left.iter().find(is_free) else { return String::new() };
            order.push(next);
            left.remove(&next);
            pairs_in_order.retain(|&(earlier, _)| earlier != next);
        }
        order
    }
}
