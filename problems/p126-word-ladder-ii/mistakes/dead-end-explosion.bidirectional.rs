use std::collections::{HashMap, HashSet};

type Links<'a> = HashMap<&'a String, Vec<&'a String>>;

impl Solution {
    pub fn find_ladders(begin: String, end: String, list: Vec<String>) -> Vec<Vec<String>> {
        if !list.contains(&end) { return Vec::new(); }
        let (mut unseen, mut onward) = (Vec::from_iter(&list), Links::new());
        let (mut near, mut far) = (HashSet::from([&begin]), HashSet::from([&end]));
        let (mut is_forward, mut have_met) = (true, false);
        while !near.is_empty() && !have_met {
            if near.len() > far.len() { (near, far, is_forward) = (far, near, !is_forward); }
            unseen.retain(|word| !near.contains(word) && !far.contains(word));
            for word in std::mem::take(&mut near) {
                for &next in unseen.iter().chain(&far).filter(|next| is_step(word, next)) {
                    have_met |= far.contains(next);
                    near.insert(next);
                    let (from, to) = if is_forward { (word, next) } else { (next, word) };
                    onward.entry(from).or_default().push(to);
                }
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
