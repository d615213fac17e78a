use std::collections::{HashMap, VecDeque};

impl Solution {
    pub fn ladder_length(begin: String, end: String, list: Vec<String>) -> i32 {
        if !list.contains(&end) {
            return 0;
        }
        let mut queues = [VecDeque::from([&begin]), VecDeque::from([&end])];
        let mut lengths = [HashMap::from([(&begin, 1)]), HashMap::from([(&end, 1)])];
        for side in [0, 1].into_iter().cycle() {
            let Some(word) = queues[side].pop_front() else { break };
            let length = lengths[side][word];
            let is_step = |next: &&String| next.bytes().zip(word.bytes()).filter(|(a, b)| a != b).count() == 1;
            for next in list.iter().filter(is_step) {
                if let Some(rest) = lengths[1 - side].get(next) {
                    return length + rest;
                }
                if !lengths[side].contains_key(next) {
                    lengths[side].insert(next, length + 1);
                    queues[side].push_back(next);
                }
            }
        }
        0
    }
}
