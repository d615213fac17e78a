use std::collections::{HashMap, HashSet, VecDeque};

impl Solution {
    pub fn num_buses_to_destination(routes: Vec<Vec<i32>>, source: i32, target: i32) -> i32 {
        let mut buses: HashMap<i32, Vec<usize>> = HashMap::new();
        for (bus, route) in routes.iter().enumerate() {
            for &stop in route {
                buses.insert(stop, vec![bus]); // bug
            }
        }
        let mut taken = HashSet::new();
        let mut queue = VecDeque::from([(source, 0)]);
        while let Some((stop, rides)) = queue.pop_front() {
            if stop == target {
                return rides;
            }
            for bus in buses.remove(&stop).unwrap_or_default() {
                if taken.insert(bus) {
                    queue.extend(routes[bus].iter().map(|&next| (next, rides + 1)));
                }
            }
        }
        -1
    }
}
