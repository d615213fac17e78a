use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn open_lock(deadends: Vec<String>, target: String) -> i32 {
        let mut seen: HashSet<Vec<u8>> = deadends.into_iter().map(String::into_bytes).collect();
        let start = b"0000".to_vec();
        let mut queue = VecDeque::from_iter(seen.insert(start.clone()).then_some(start));
        let mut turns = 0;
        while !queue.is_empty() {
            for _ in 0..queue.len() {
                let code = queue.pop_front().unwrap();
                if code == target.as_bytes() {
                    return turns;
                }
                for (wheel, clicks) in (0..4).flat_map(|wheel| [(wheel, 1), (wheel, 9)]) {
                    let mut next = code.clone();
                    next[wheel] = b'0' + (next[wheel] - b'0' + clicks) % 10;
                    if seen.insert(next.clone()) {
                        queue.push_back(next);
                    }
                }
            }
            turns += 1;
        }
        -1
    }
}
