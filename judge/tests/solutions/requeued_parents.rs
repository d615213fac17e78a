use std::collections::HashMap;

type Parents<'a> = HashMap<&'a String, Vec<&'a String>>;

impl Solution {
    pub fn find_ladders(begin: String, end: String, list: Vec<String>) -> Vec<Vec<String>> {
        let (mut unseen, mut parents) = (Vec::from_iter(&list), Parents::new());
        let mut level = vec![&begin];
        while !level.is_empty() && !level.contains(&&end) {
            unseen.retain(|word| !level.contains(word));
            for word in std::mem::take(&mut level) {
                let is_step = |next: &&&String| next.bytes().zip(word.bytes()).filter(|(a, b)| a != b).count() == 1;
                for &next in unseen.iter().filter(is_step) {
                    parents.entry(next).or_default().push(word);
                    level.push(next);
                }
            }
        }
        if level.is_empty() { Vec::new() } else { ladders_to(&end, &parents) }
    }
}

fn ladders_to(word: &String, parents: &Parents) -> Vec<Vec<String>> {
    let Some(own) = parents.get(word) else { return vec![vec![word.clone()]] };
    let before = own.iter().flat_map(|parent| ladders_to(parent, parents));
    before.map(|ladder| [ladder, vec![word.clone()]].concat()).collect()
}
