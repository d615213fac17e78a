use std::cell::RefCell;
use std::collections::{HashMap, HashSet};

trait Near { // an extension
    fn near(&self, other: &str) -> bool;
}
impl Near for str {
    fn near(&self, other: &str) -> bool { self.bytes().zip(other.bytes()).filter(|(a, b)| a != b).count() == 1 } // one apart
}

impl Solution {
    fn walk<'a>(word: &'a str, parents: &HashMap<&'a str, Vec<&'a str>>, path: &mut Vec<&'a str>, out: &mut dyn FnMut(&[&str])) {
        path.push(word); // enter
        match parents[word].as_slice() { // slice patterns
            [] => out(path), // the start
            all @ [..] => for parent in all { Self::walk(parent, parents, path, out) }, // a loop as an arm
        }
        path.pop(); // 离开
    }

    pub fn find_ladders(begin: String, end: String, list: Vec<String>) -> Vec<Vec<String>> {
        let mut parents = HashMap::from([(&*begin, vec![])]); // reached
        let mut level = HashSet::from([&*begin]);
        while !level.is_empty() && !level.contains(&*end) { // by levels
            let mut below: HashMap<&str, Vec<&str>> = Default::default();
            for other in list.iter().map(String::as_str).filter(|other| !parents.contains_key(other)) {
                for &word in level.iter().filter(|word| word.near(other)) { below.entry(other).or_default().push(word) }
            }
            level = below.keys().copied().collect();
            parents.extend(below); // moved
        }
        let found = RefCell::new(Vec::new()); // shared
        if level.contains(&*end) {
            Self::walk(&end, &parents, &mut vec![], &mut |path| found.borrow_mut().push(path.iter().rev().map(|own| own.to_string()).collect()));
        }
        found.into_inner()
    }
}
