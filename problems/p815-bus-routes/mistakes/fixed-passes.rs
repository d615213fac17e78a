use std::collections::HashMap;

impl Solution {
    pub fn num_buses_to_destination(routes: Vec<Vec<i32>>, source: i32, target: i32) -> i32 {
        let mut buses_to = HashMap::from([(source, 0)]);
        let mut boarding = vec![i32::MAX; routes.len()];
        for _ in 0..6 { // mistake
        // fix: loop {
            let mut has_changed = false;
            for (route, known) in routes.iter().zip(&mut boarding) {
                let best = route.iter().filter_map(|stop| buses_to.get(stop).copied()).min();
                let Some(best) = best.filter(|best| best < known) else { continue };
                (*known, has_changed) = (best, true);
                for &stop in route {
                    let buses = buses_to.entry(stop).or_insert(best + 1);
                    *buses = (best + 1).min(*buses);
                }
            }
            if !has_changed { break; }
        }
        buses_to.get(&target).copied().unwrap_or(-1)
    }
}
