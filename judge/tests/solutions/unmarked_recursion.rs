impl Solution {
    pub fn find_ladders(begin: String, end: String, list: Vec<String>) -> Vec<String> {
        onward(&begin, &end, &list).unwrap_or_default()
    }
}

fn onward(word: &str, end: &str, list: &[String]) -> Option<Vec<String>> {
    let is_step = |next: &&String| next.bytes().zip(word.bytes()).filter(|(a, b)| a != b).count() == 1;
    let mut rests = list.iter().filter(is_step).filter_map(|next| onward(next, end, list));
    let rest = if word == end { Vec::new() } else { rests.next()? };
    Some([vec![word.to_owned()], rest].concat())
}
