use std::collections::{BTreeMap, btree_map::Entry};

macro_rules! number { ($text:expr) => { $text.parse::<i32>().unwrap() }; } // own macro

const fn turn(code: i32, unit: i32, by: i32) -> i32 { // compile time, perhaps
    code + ((code / unit % 10 + by) % 10 - code / unit % 10) * unit
}

impl Solution {
    pub fn open_lock(deadends: Vec<String>, target: String) -> i32 {
        let mut turns: BTreeMap<_, _> = deadends.iter().map(|code| (number!(code), None)).collect(); // dead
        let (mut line, mut at) = (vec![(0, 0)], 0); // a queue in a list
        while let Some(&(code, count)) = line.get(at) { // 读取
            at += 1;
            if let Entry::Vacant(slot) = turns.entry(code) { // first visit
                slot.insert(Some(count));
            } else { continue }
            let is_open = { // a block with a value
                let goal = number!(target);
                code == goal
            };
            if is_open { return count; }
            line.extend([1, 10, 100, 1000].into_iter().flat_map(|unit| [1, 9].map(|by| (turn(code, unit, by), count + 1))));
        }
        -1
    }
}
