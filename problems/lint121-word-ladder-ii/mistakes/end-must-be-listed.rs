use std::collections::HashMap;

type Links<'a> = HashMap<&'a String, Vec<&'a String>>;

impl Solution {
    pub fn find_ladders(begin: String, end: String, list: Vec<String>) -> Vec<Vec<String>> {
        let (mut unseen, mut parents) = (Vec::from_iter(&list), Links::new());
        // fix: if !list.contains(&end) { unseen.push(&end); }
        let mut level = vec![&begin];
        while !level.is_empty() && !level.contains(&&end) {
            unseen.retain(|word| !level.contains(word));
            for word in std::mem::take(&mut level) {
                for &next in unseen.iter().filter(|next| is_step(word, next)) {
                    if !parents.contains_key(next) { level.push(next); }
                    parents.entry(next).or_default().push(word);
                }
            }
        }
        if level.is_empty() { Vec::new() } else { ladders_to(&end, &parents) }
    }
}

fn ladders_to(word: &String, parents: &Links) -> Vec<Vec<String>> {
    let Some(own) = parents.get(word) else { return vec![vec![word.clone()]] };
    let mut ladders: Vec<_> = own.iter().flat_map(|parent| ladders_to(parent, parents)).collect();
    ladders.iter_mut().for_each(|ladder| ladder.push(word.clone()));
    ladders
}

fn is_step(a: &str, b: &str) -> bool {
    a.bytes().zip(b.bytes()).filter(|(a, b)| a != b).count() == 1
}
