// A max-heap gives the two heaviest stones in each turn, also after a new stone is put back.

use std::collections::BinaryHeap;

impl Solution {
    pub fn last_stone_weight(stones: Vec<i32>) -> i32 {
        let mut stones = BinaryHeap::from(stones);
        while let Some(heaviest) = stones.pop() {
            let Some(second) = stones.pop() else { return heaviest };
            if heaviest > second {
                stones.push(heaviest - second);
            }
        }
        0
    }
}
