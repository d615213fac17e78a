use std::collections::*;
impl Solution {
    pub fn open_lock(deadends: Vec<String>, target: String) -> i32 {
        let mut seen: HashSet<String> = deadends.into_iter().collect();
        if !seen.insert("0000".into()) { return -1; }
        let mut q = VecDeque::from([("0000".to_string(), 0)]);
        while let Some((c, n)) = q.pop_front() {
            if c == target { return n; }
            for i in 0..4 { for d in [1, -1] {
                let mut b = c.clone().into_bytes();
                b[i] = (((b[i] - b'0') as i32 + d) % 10 + 48) as u8;
                let s = String::from_utf8(b).unwrap();
                if seen.insert(s.clone()) { q.push_back((s, n + 1)); }
            } }
        }
        -1
    }
}
