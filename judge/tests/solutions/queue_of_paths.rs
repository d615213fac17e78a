impl Solution {
    pub fn find_ladders(begin: String, end: String, mut unseen: Vec<String>) -> Vec<Vec<String>> {
        let mut paths = vec![vec![begin]];
        while !paths.is_empty() && paths.iter().all(|path| path.last() != Some(&end)) {
            unseen.retain(|word| paths.iter().all(|path| path.last() != Some(word)));
            let mut longer = Vec::new();
            for path in &paths {
                let last = path[path.len() - 1].as_bytes();
                let is_step = |next: &&String| next.bytes().zip(last).filter(|(a, b)| a != *b).count() == 1;
                longer.extend(unseen.iter().filter(is_step).map(|next| [&path[..], &[next.clone()]].concat()));
            }
            paths = longer;
        }
        paths.retain(|path| path.last() == Some(&end));
        // LAST
        paths
    }
}
