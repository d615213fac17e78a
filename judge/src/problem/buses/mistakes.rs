//! The mistakes that people make in this problem.

use std::collections::HashMap;

use crate::problem::pitfall::{Behaviour, Pitfall, Probe, common::*};

pub static ALL: &[&Pitfall] = &[
    &START_EQUALS_END,
    &UNSERVED_STOP,
    &COUNTS_CHANGES,
    &FIXED_PASSES,
    &ROUTE_RESCAN,
    &NO_VISITED_SET,
    &DEPTH_FIRST,
];

pub static UNSERVED_STOP: Pitfall = Pitfall {
    id: "unserved-stop",
    cause: "the source or the target is taken to be on some route",
    cure: "Look a stop up with `get`, and treat a missing one as having no buses.",
    wrong: |probe| vec![probe.when(probe.graph.obstacle.is_some(), Behaviour::Panics)],
    symptom: Some(|probe, behaviour| {
        probe.graph.obstacle.is_some() && *behaviour == Behaviour::Panics
    }),
};

pub static COUNTS_CHANGES: Pitfall = Pitfall {
    id: "counts-changes",
    cause: "changes of bus are counted, so the first bus is left out",
    cure: "The routes through the source already cost one bus.",
    wrong: |probe| vec![probe.miscounts(-1)],
    symptom: None,
};

pub static FIXED_PASSES: Pitfall = Pitfall {
    id: "fixed-passes",
    cause: "the routes are swept a fixed number of times, which is too few when they are listed out of order",
    cure: "Sweep until nothing changes, or search with a queue.",
    wrong: |probe| (1..=3).map(|passes| sweep(probe, passes)).collect(),
    symptom: None,
};

pub static ROUTE_RESCAN: Pitfall = Pitfall {
    id: "route-rescan",
    cause: "only stops are marked, so a route is read again from each of its stops",
    cure: "Mark routes too, and board each only once.",
    wrong: |probe| {
        let routes = probe.input.rows(0);
        let levels = probe.graph.search().levels.concat();
        let ridden = levels.iter().filter_map(|&state| routes.get(state));
        let mut reads = ridden.flat_map(|route| route.iter().flat_map(move |_| route));
        vec![probe.when(reads.nth(probe.fuel).is_some(), Behaviour::Stuck)]
    },
    symptom: None,
};

fn sweep(probe: &Probe, passes: usize) -> Behaviour {
    let routes = probe.input.rows(0);
    let mut buses_to = HashMap::from([(probe.input.int(1), 0)]);
    for route in routes.iter().cycle().take(passes * routes.len()) {
        if let Some(buses) =
            route.iter().filter_map(|stop| buses_to.get(stop)).min().map(|least| least + 1)
        {
            for &stop in route {
                buses_to.entry(stop).and_modify(|best| *best = buses.min(*best)).or_insert(buses);
            }
        }
    }
    Behaviour::Answers(buses_to.get(&probe.input.int(2)).copied().unwrap_or(-1).into())
}
