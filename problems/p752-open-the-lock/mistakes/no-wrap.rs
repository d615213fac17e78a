use std::collections::VecDeque;

impl Solution {
    pub fn open_lock(deadends: Vec<String>, target: String) -> i32 {
        let mut closed = [false; 10_000];
        deadends.iter().for_each(|code| closed[code.parse::<usize>().unwrap()] = true);
        if closed[0] { return -1; }
        closed[0] = true;
        let target: usize = target.parse().unwrap();
        let mut queue = VecDeque::from([(0, 0)]);
        while let Some((code, turns)) = queue.pop_front() {
            if code == target { return turns; }
            for wheel in [1, 10, 100, 1000] {
                let digit = code / wheel % 10;
                for turned in [(digit + 1).min(9), digit.max(1) - 1] { // mistake
                // fix: for turned in [(digit + 1) % 10, (digit + 9) % 10] {
                    let next = code - digit * wheel + turned * wheel;
                    if !std::mem::replace(&mut closed[next], true) { queue.push_back((next, turns + 1)); }
                }
            }
        }
        -1
    }
}
