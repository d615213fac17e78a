// pitfalls: dead-start
use std::collections::{HashSet, VecDeque};
impl Solution {
    pub fn open_lock(deadends: Vec<String>, target: String) -> i32 {
        let mut seen: HashSet<Vec<u8>> = deadends.into_iter().map(String::into_bytes).collect();
        let mut queue = VecDeque::from([(b"0000".to_vec(), 0)]); // bug
        while let Some((code, turns)) = queue.pop_front() {
            if code == target.as_bytes() {
                return turns;
            }
            for i in 0..4 {
                let mut next = code.clone();
                next[i] = b'0' + (code[i] - b'0' + 1) % 10; // bug
                if seen.insert(next.clone()) {
                    queue.push_back((next, turns + 1));
                }
            }
        }
        -1
    }
}
