use std::collections::{HashMap, HashSet};

type Links<'a> = HashMap<&'a String, Vec<&'a String>>;

impl Solution {
    pub fn find_ladders(begin: String, end: String, list: Vec<String>) -> Vec<Vec<String>> {
        let (mut unseen, mut onward) = (Vec::from_iter(&list), Links::new());
        let mut level = HashSet::from([&begin]);
        while !level.is_empty() && !level.contains(&end) {
            unseen.retain(|word| !level.contains(word));
            for word in std::mem::take(&mut level) {
                onward.insert(word, unseen.iter().copied().filter(|next| is_step(word, next)).collect());
                level.extend(&onward[word]);
            }
        }
        let mut ladders = Vec::new();
        walk(&mut vec![&begin], &end, &onward, &mut HashSet::new(), &mut ladders);
        ladders
    }
}

fn walk<'a>(path: &mut Vec<&'a String>, end: &String, onward: &Links<'a>, dead: &mut HashSet<&'a String>, ladders: &mut Vec<Vec<String>>) {
    let (word, before) = (path[path.len() - 1], ladders.len());
    if word == end { return ladders.push(path.iter().map(|word| word.to_string()).collect()); }
    // fix: if dead.contains(word) { return; }
    for &next in onward.get(word).into_iter().flatten() {
        path.push(next);
        walk(path, end, onward, dead, ladders);
        path.pop();
    }
    // fix: if ladders.len() == before { dead.insert(word); }
}

fn is_step(a: &str, b: &str) -> bool {
    a.bytes().zip(b.bytes()).filter(|(a, b)| a != b).count() == 1
}
