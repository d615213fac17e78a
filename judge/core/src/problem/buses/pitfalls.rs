//! The mistakes that people make with bus routes.

use std::collections::HashMap;

use crate::problem::pitfall::{MAX_TINY_STATES, Pitfall, Probe, common::*};

pub static ALL: &[&Pitfall] = &[
    &START_EQUALS_END,
    &UNSERVED_STOP,
    &NO_PATH_VALUE,
    &COUNTS_CHANGES,
    &COUNTS_STEPS,
    &COUNTS_STOPS,
    &Pitfall {
        detector: |evidence| {
            counts_per_state(evidence, |levels| levels.into_iter().skip(1).step_by(2).collect())
        },
        ..COUNTS_PER_STATE
    },
    &FIXED_PASSES,
    &ROUTE_RESCAN,
    &NO_VISITED_SET,
    &UNMARKS_ON_BACKTRACK,
    &Pitfall { detector: explodes, ..LATE_VISITED_MARK },
    &DEPTH_FIRST_BY_DETOURS,
    &LIST_SCAN,
];

/// This is a tenth of the most stops that the constraints allow. Only the largest cases have more.
const MANY_STOPS: usize = 10_000;

static UNSERVED_STOP: Pitfall = Pitfall {
    id: "unserved-stop",
    cause: "the code assumes that the source and the target are on some route",
    fix: "Check that a stop is in your map before you look it up. An unknown stop has no buses.",
    example: "815 `[[3]] 0 1` crashes",
    detector: |evidence| evidence.fails_only(|probe| probe.is_blocked_by_rule() && probe.crashes()),
};

static COUNTS_CHANGES: Pitfall = Pitfall {
    id: "counts-changes",
    cause: "the code counts how often you change buses, so the first bus is not counted",
    fix: "Start the count at 1 for the routes that go through the source.",
    example: "815 `[[0,1]] 0 1` gives 0 instead of 1",
    detector: |evidence| is_off_by(evidence, -1),
};

static COUNTS_STOPS: Pitfall = Pitfall {
    id: "counts-stops",
    cause: "the search goes from each stop to the next stop on its route, so it finds the fewest stops and not the fewest buses",
    fix: "One bus reaches every stop on its route. When you board a bus, add all its stops to the next level.",
    example: "815 `counts-stops`",
    detector: super::stop_search::matches,
};

static FIXED_PASSES: Pitfall = Pitfall {
    id: "fixed-passes",
    cause: "the code makes a fixed number of passes over the routes, which is too few when the routes are not listed in travel order",
    fix: "Repeat the pass until nothing changes, or use breadth-first search with a queue.",
    example: "815 `longest-chain`",
    detector: |evidence| {
        if !evidence.fails_only(|probe| {
            probe.has_path() && (probe.says_no_path() || probe.excess() > Some(0))
        }) {
            return false;
        }
        let solvable = evidence.probes.iter().filter(|probe| {
            probe.has_path() && probe.instance.input.first_list_size() <= MANY_STOPS
        });
        let needs: Vec<(bool, usize)> =
            solvable.map(|probe| (probe.failed, passes_needed(probe))).collect();
        let when = |failed| needs.iter().filter(move |need| need.0 == failed).map(|need| need.1);
        // A solution that has too few passes for one small input would fail many, so a single small
        // failure proves nothing.
        let is_conclusive = |missed| missed > MAX_TINY_STATES || evidence.fails_several(|_| true);
        let bounds = when(false).max().zip(when(true).min());
        // One pass gives the same answers as links that only lead to later routes, so it is not named.
        bounds.is_some_and(|(managed, missed)| {
            1 < managed && managed < missed && is_conclusive(missed)
        })
    },
};

static ROUTE_RESCAN: Pitfall = Pitfall {
    id: "route-rescan",
    cause: "only stops are marked as visited, so a route is read again from each of its stops",
    fix: "Mark routes as visited too, and board each bus only once.",
    example: "815 `long-routes-alike` exceeds the time limit",
    detector: |evidence| {
        let has_long_route = |probe: &Probe| {
            probe.instance.input.rows(0).iter().any(|route| route.len() > MANY_STOPS)
        };
        // A solution that is slow on any long list of stops also fails the cases with many short
        // routes.
        evidence.fails_only(|probe| probe.exceeds_limit() && has_long_route(probe))
            && evidence.passes_some(|probe| probe.instance.input.first_list_size() > MANY_STOPS)
    },
};

/// How many passes over the routes, in their order, it takes to find the right count for the
/// target.
fn passes_needed(probe: &Probe) -> usize {
    let input = &probe.instance.input;
    let (routes, mut buses_to) = (input.rows(0), HashMap::from([(input.int(1), 0)]));
    let mut passes = 0;
    while buses_to.get(&input.int(2)).copied() != probe.instance.expected.as_i64() {
        for route in &routes {
            if let Some(buses) = route.iter().filter_map(|stop| Some(buses_to.get(stop)? + 1)).min()
            {
                for &stop in route {
                    buses_to
                        .entry(stop)
                        .and_modify(|best| *best = buses.min(*best))
                        .or_insert(buses);
                }
            }
        }
        passes += 1;
    }
    passes
}
