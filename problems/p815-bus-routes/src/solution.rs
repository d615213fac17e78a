// Breadth-first search with the routes as nodes.
//
// Riding on is free and only boarding costs, so the search counts routes, and a shared stop is an
// edge between them. Each route is boarded once and each stop is changed at once. Without either
// rule, a long route or a busy stop is read again and again.
//
// For s stops in all the routes together: O(s) time and O(s) space.

use std::collections::{HashMap, VecDeque};

impl Solution {
    pub fn num_buses_to_destination(routes: Vec<Vec<i32>>, source: i32, target: i32) -> i32 {
        if source == target {
            return 0;
        }
        let mut routes_at: HashMap<i32, Vec<usize>> = HashMap::new();
        for (route, stops) in routes.iter().enumerate() {
            for &stop in stops {
                routes_at.entry(stop).or_default().push(route);
            }
        }

        // The traveller begins on a route of one stop, which takes no bus.
        let on_foot = [source];
        let mut queue = VecDeque::from([(on_foot.as_slice(), 0)]);
        let mut boarded = vec![false; routes.len()];
        while let Some((stops, buses)) = queue.pop_front() {
            if stops.contains(&target) {
                return buses;
            }
            for route in stops.iter().filter_map(|stop| routes_at.remove(stop)).flatten() {
                if !boarded[route] {
                    boarded[route] = true;
                    queue.push_back((&routes[route], buses + 1));
                }
            }
        }
        -1
    }
}
