impl Solution {
    pub fn find_ladders(begin: String, end: String, list: Vec<String>) -> Vec<String> {
        let mut seen: Vec<bool> = list.iter().map(|word| *word == begin).collect();
        let mut path = vec![begin];
        if extend(&mut path, &end, &list, &mut seen) { path } else { Vec::new() }
    }
}

fn extend(path: &mut Vec<String>, end: &str, list: &[String], seen: &mut [bool]) -> bool {
    let word = path[path.len() - 1].clone();
    if word == end { return true; }
    for at in 0..list.len() {
        if !seen[at] && is_step(&word, &list[at]) {
            seen[at] = true;
            path.push(list[at].clone());
            if extend(path, end, list, seen) { return true; }
            // fix: path.pop();
        }
    }
    false
}

fn is_step(a: &str, b: &str) -> bool {
    a.bytes().zip(b.bytes()).filter(|(a, b)| a != b).count() == 1
}
