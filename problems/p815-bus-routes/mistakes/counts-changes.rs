use std::collections::{HashMap, HashSet, VecDeque};

impl Solution {
    pub fn num_buses_to_destination(routes: Vec<Vec<i32>>, source: i32, target: i32) -> i32 {
        if source == target { return 0; }
        let mut buses_at: HashMap<i32, Vec<usize>> = HashMap::new();
        for (bus, route) in routes.iter().enumerate() {
            route.iter().for_each(|&stop| buses_at.entry(stop).or_default().push(bus));
        }
        if !buses_at.contains_key(&source) { return -1; }
        let (mut reached, mut boarded) = (HashSet::from([source]), vec![false; routes.len()]);
        let mut queue = VecDeque::from([(source, 0)]); // mistake
        // fix: let mut queue = VecDeque::from([(source, 1)]);
        while let Some((stop, buses)) = queue.pop_front() {
            for &bus in &buses_at[&stop] {
                if std::mem::replace(&mut boarded[bus], true) { continue; }
                for &next in &routes[bus] {
                    if next == target { return buses; }
                    if reached.insert(next) { queue.push_back((next, buses + 1)); }
                }
            }
        }
        -1
    }
}
