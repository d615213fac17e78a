use std::collections::{HashMap, HashSet, VecDeque};

impl Solution {
    pub fn find_ladders(begin: String, end: String, list: Vec<String>) -> Vec<Vec<String>> {
        let mut unseen = Vec::from_iter(list.iter().filter(|&word| *word != begin));
        let mut parents: HashMap<&String, Vec<&String>> = HashMap::new();
        let mut queue = VecDeque::from([&begin]);
        while !queue.is_empty() && !parents.contains_key(&end) {
            let (mut reached, mut taken) = (HashSet::new(), 0);
            // fix: let size = queue.len();
            // fix: while taken < size {
            while taken < queue.len() { // mistake
                let word = queue.pop_front().unwrap();
                taken += 1;
                for &next in unseen.iter().filter(|next| is_step(word, next)) {
                    parents.entry(next).or_default().push(word);
                    if reached.insert(next) {
                        queue.push_back(next);
                    }
                }
            }
            unseen.retain(|word| !reached.contains(word));
        }
        ladders_to(&end, &begin, &parents, &mut Vec::new())
    }
}

fn ladders_to<'a>(
    word: &'a String,
    begin: &String,
    parents: &HashMap<&'a String, Vec<&'a String>>,
    after: &mut Vec<&'a String>,
) -> Vec<Vec<String>> {
    if after.contains(&word) {
        return Vec::new();
    }
    after.push(word);
    let mut ladders = Vec::new();
    if word == begin {
        ladders.push(after.iter().rev().map(|&own| own.clone()).collect());
    }
    for parent in parents.get(word).into_iter().flatten() {
        ladders.extend(ladders_to(parent, begin, parents, after));
    }
    after.pop();
    ladders
}

fn is_step(from: &str, to: &str) -> bool {
    from.bytes().zip(to.bytes()).filter(|(a, b)| a != b).count() == 1
}
