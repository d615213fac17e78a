// The smallest card that is left can only start a group, so there is never a choice to make.

use std::collections::BTreeMap;

impl Solution {
    pub fn is_n_straight_hand(hand: Vec<i32>, group_size: i32) -> bool {
        let mut counts = BTreeMap::new();
        for card in hand {
            *counts.entry(card).or_insert(0) += 1;
        }
        while let Some((first, groups)) = counts.pop_first() {
            for card in first + 1..first + group_size {
                let count = counts.remove(&card).unwrap_or(0);
                if count < groups {
                    return false;
                }
                if count > groups {
                    counts.insert(card, count - groups);
                }
            }
        }
        true
    }
}
