use std::collections::{HashMap, VecDeque};

impl Solution {
    pub fn find_ladders(begin: String, end: String, list: Vec<String>) -> Vec<String> {
        if begin == end { return vec![begin]; }
        let mut parent: HashMap<&String, Option<&String>> = HashMap::new();
        parent.insert(&begin, None);
        let mut queue = VecDeque::from([&begin]);
        while let Some(word) = queue.pop_front() {
            for next in list.iter().filter(|next| is_step(word, next)) {
                if parent.contains_key(next) { continue; }
                parent.insert(next, Some(word));
                if *next == end {
                    let back = std::iter::successors(Some(next), |word| *parent.get(word)?);
                    let mut ladder: Vec<String> = back.cloned().collect();
                    // fix: ladder.reverse();
                    return ladder;
                }
                queue.push_back(next);
            }
        }
        Vec::new()
    }
}

fn is_step(a: &str, b: &str) -> bool {
    a.bytes().zip(b.bytes()).filter(|(a, b)| a != b).count() == 1
}
