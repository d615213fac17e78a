use std::collections::{HashMap, VecDeque};

impl Solution {
    pub fn ladder_length(begin: String, end: String, list: Vec<String>) -> i32 {
        if !list.contains(&end) { return 0; }
        let mut queues = [VecDeque::from([&begin]), VecDeque::from([&end])];
        let mut lengths = [HashMap::from([(&begin, 1)]), HashMap::from([(&end, 1)])];
        let mut side = 0;
        while !queues[side].is_empty() {
            for _ in 0..1 { // mistake
            // fix: for _ in 0..queues[side].len() {
                let word = queues[side].pop_front().unwrap();
                let length = lengths[side][word];
                for next in list.iter().filter(|next| is_step(word, next)) {
                    if let Some(rest) = lengths[1 - side].get(next) { return length + rest; }
                    if !lengths[side].contains_key(next) {
                        lengths[side].insert(next, length + 1);
                        queues[side].push_back(next);
                    }
                }
            }
            side = 1 - side;
        }
        0
    }
}

fn is_step(a: &str, b: &str) -> bool {
    a.bytes().zip(b.bytes()).filter(|(a, b)| a != b).count() == 1
}
