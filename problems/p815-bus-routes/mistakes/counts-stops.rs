use std::collections::{HashMap, HashSet, VecDeque};

impl Solution {
    pub fn num_buses_to_destination(routes: Vec<Vec<i32>>, source: i32, target: i32) -> i32 {
        let mut places: HashMap<i32, Vec<(usize, usize)>> = HashMap::new();
        for (bus, route) in routes.iter().enumerate() {
            for (at, &stop) in route.iter().enumerate() { places.entry(stop).or_default().push((bus, at)); }
        }
        let (mut visited, mut boarded) = (HashSet::from([source]), HashSet::<usize>::new());
        let mut queue = VecDeque::from([(source, 0)]);
        while let Some((stop, count)) = queue.pop_front() {
            if stop == target { return count; }
            for &(bus, at) in places.get(&stop).into_iter().flatten() {
                let reached = &[routes[bus][(at + 1) % routes[bus].len()]]; // mistake
                // fix: let reached = if boarded.insert(bus) { &routes[bus][..] } else { &[] };
                queue.extend(reached.iter().filter(|&&next| visited.insert(next)).map(|&next| (next, count + 1)));
            }
        }
        -1
    }
}
