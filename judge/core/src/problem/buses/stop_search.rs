//! The wrong idea `counts-stops`: searching from each stop to the next stop on its route.

use std::collections::{HashMap, HashSet, VecDeque};

use crate::model::Input;
use crate::problem::pitfall::Evidence;

/// One way in which people write that search.
#[derive(Clone, Copy)]
struct Style {
    /// The last stop of a route leads to its first.
    is_circular: bool,
    goes_both_ways: bool,
    /// It counts a step only if the bus changes. Otherwise it counts every step.
    counts_changes: bool,
}

pub fn matches(evidence: &Evidence) -> bool {
    (0..8).any(|bits| {
        let style = Style {
            is_circular: bits & 1 > 0,
            goes_both_ways: bits & 2 > 0,
            counts_changes: bits & 4 > 0,
        };
        evidence.answers_as(|probe| search(&probe.instance.input, style))
    })
}

fn search(input: &Input, style: Style) -> i64 {
    let mut links: HashMap<i64, Vec<(i64, usize)>> = HashMap::new();
    for (bus, route) in input.rows(0).iter().enumerate() {
        let steps = if style.is_circular { route.len() } else { route.len().saturating_sub(1) };
        for (&from, &to) in route.iter().zip(route.iter().cycle().skip(1)).take(steps) {
            links.entry(from).or_default().push((to, bus));
            if style.goes_both_ways {
                links.entry(to).or_default().push((from, bus));
            }
        }
    }
    let mut visited = HashSet::from([input.int(1)]);
    let mut queue = VecDeque::from([(input.int(1), None, 0)]);
    while let Some((stop, last_bus, count)) = queue.pop_front() {
        if stop == input.int(2) {
            return count;
        }
        for &(next, bus) in links.get(&stop).into_iter().flatten() {
            let is_free = style.counts_changes && last_bus == Some(bus);
            if visited.insert(next) {
                queue.push_back((next, Some(bus), count + i64::from(!is_free)));
            }
        }
    }
    -1
}
