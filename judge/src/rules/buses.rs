//! 815 Bus Routes.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use fastrand::Rng;
use serde_json::Value;

use crate::model::{Graph, Input, Look, Question, Shape, input};
use crate::pitfall::{Behaviour, Pitfall, Scene, common::*};
use crate::problem::{LargeCase, Malformed, Parameter, Problem, Rules, outside};

pub static BUS_ROUTES: Problem = Problem {
    id: "815",
    package: "p815-bus-routes",
    title: "Bus Routes",
    method: "num_buses_to_destination",
    parameters: &[
        Parameter { names: &["routes"], shape: Shape::ROWS },
        Parameter { names: &["source", "S"], shape: Shape::Int },
        Parameter { names: &["target", "T"], shape: Shape::Int },
    ],
    // A bus is two steps in the graph: getting on, and getting off.
    question: Question::Count { of_steps: |steps| steps / 2, none: -1 },
    rules: &Buses,
};

const STOP_IDS: i64 = 1_000_000;

struct Buses;

impl Rules for Buses {
    fn validate(&self, _: &Input) -> Result<(), Malformed> {
        Ok(())
    }

    fn beyond(&self, input: &Input, _: &Value) -> Option<String> {
        let routes = input.rows(0);
        let mut stops = routes.iter().flatten().copied().chain([input.int(1), input.int(2)]);
        if let Some(stop) = stops.find(|stop| !(0..STOP_IDS).contains(stop)) {
            Some(format!("stop {stop} is not from 0 to 999,999"))
        } else if routes
            .iter()
            .any(|route| route.is_empty() || HashSet::<&i64>::from_iter(route).len() < route.len())
        {
            Some("a route is empty, or names a stop twice".into())
        } else {
            outside(routes.len(), "routes", &(1..=500))
                .or_else(|| outside(input.size(), "stops", &(1..=100_000)))
        }
    }

    /// The first states are the buses and the rest are stops, each joined to the buses that call there.
    fn graph<'a>(&self, input: &'a Input) -> Graph<'a> {
        let (routes, source, target) = (input.rows(0), input.int(1), input.int(2));
        let mut calls = HashMap::from([(source, 1), (target, 1)]);
        routes.iter().flatten().for_each(|&stop| *calls.entry(stop).or_default() += 1);
        // A stop matters only at either end of the journey, or for changing buses.
        let mut stops: Vec<i64> =
            calls.iter().filter(|(_, calls)| **calls > 1).map(|(stop, _)| *stop).collect();
        stops.extend([source, target]);
        stops.sort_unstable();
        stops.dedup();

        let buses = routes.len();
        let state_of = |stop| stops.binary_search(stop).ok().map(|index| buses + index);
        let mut edges = vec![Vec::new(); buses + stops.len()];
        for (bus, route) in routes.iter().enumerate() {
            for stop in route.iter().filter_map(state_of) {
                if edges[stop].last() != Some(&bus) {
                    edges[stop].push(bus);
                    edges[bus].push(stop);
                }
            }
        }
        let unserved =
            [source, target].into_iter().find(|stop| source != target && calls[stop] == 1);
        Graph {
            states: edges.len(),
            start: state_of(&source).unwrap_or_default(),
            goal: state_of(&target).unwrap_or_default(),
            obstacle: unserved.map(|stop| format!("stop {stop} is on no route")),
            neighbours: Rc::new(move |state| edges[state].clone()),
            label: Rc::new(move |state| match state.checked_sub(buses) {
                Some(index) => format!("stop {}", stops[index]),
                None => format!("bus {state}"),
            }),
            look: Look::Journey,
        }
    }

    fn generate(&self, rng: &mut Rng) -> Input {
        let spacing = [1, 1, 1, 65_536, 71_428][rng.usize(..5)];
        let stops: Vec<i64> = (0..rng.i64(3..=15)).map(|stop| stop * spacing).collect();
        let longest = rng.usize(2..=4);
        let route = |rng: &mut Rng| {
            let length = rng.usize(1..=longest).max(rng.usize(1..=2));
            rng.choose_multiple(stops.iter().copied(), length)
        };
        let routes = (0..rng.usize(1..=10)).map(|_| route(rng)).collect();
        let [source, target] = [(); 2].map(|()| stops[rng.usize(..stops.len())]);
        journey(rng, routes, source, target)
    }

    /// Numbers the stops from 0, in the same order.
    fn simplify(&self, input: &Input) -> Vec<Input> {
        let (routes, source, target) = (input.rows(0), input.int(1), input.int(2));
        let mut stops = [routes.concat(), vec![source, target]].concat();
        stops.sort_unstable();
        stops.dedup();
        let rank = |stop: &i64| stops.partition_point(|other| other < stop);
        let routes: Vec<Vec<usize>> =
            routes.iter().map(|route| route.iter().map(rank).collect()).collect();
        vec![input![routes, rank(&source), rank(&target)]]
    }

    fn pitfalls(&self) -> Vec<&'static Pitfall> {
        vec![
            &START_EQUALS_END,
            &UNSERVED_STOP,
            &COUNTS_CHANGES,
            &FIXED_PASSES,
            &ROUTE_RESCAN,
            &NO_VISITED_SET,
            &DEPTH_FIRST,
        ]
    }

    fn large_cases(&self, rng: &mut Rng) -> Vec<LargeCase> {
        let hub = (0..499)
            .map(|bus| (0..40).chain([100 + bus]).collect())
            .chain([vec![998, 999]])
            .collect();
        vec![
            LargeCase::new(
                "longest-chain",
                "All 500 buses are needed, one after another, and they are listed in no order.",
                chain(rng, 500, 20),
            ),
            LargeCase::new(
                "longest-route",
                "One route holds nearly all 100,000 stops: it must be read once, not once for each stop.",
                journey(rng, vec![(0..99_998).collect(), vec![999_998, 999_999]], 0, 999_999),
            )
            .exposing(&ROUTE_RESCAN),
            LargeCase::new(
                "busiest-stops",
                "Every bus but one calls at the same 40 stops, and the target is on that one.",
                journey(rng, hub, 100, 999),
            ),
        ]
    }

    fn scaled(&self, rng: &mut Rng, size: usize) -> Input {
        chain(rng, size.div_ceil(10) as i64, 10)
    }
}

static UNSERVED_STOP: Pitfall = Pitfall {
    id: "unserved-stop",
    cause: "the source or the target is taken to be on some route",
    cure: "Look a stop up with `get`, and treat a missing one as having no buses.",
    wrong: |scene| vec![scene.when(scene.graph.obstacle.is_some(), Behaviour::Panics)],
    symptom: Some(|scene, behaviour| {
        scene.graph.obstacle.is_some() && *behaviour == Behaviour::Panics
    }),
};

static COUNTS_CHANGES: Pitfall = Pitfall {
    id: "counts-changes",
    cause: "changes of bus are counted, so the first bus is left out",
    cure: "The routes through the source already cost one bus.",
    wrong: |scene| vec![scene.miscounts(-1)],
    symptom: None,
};

static FIXED_PASSES: Pitfall = Pitfall {
    id: "fixed-passes",
    cause: "the routes are swept a fixed number of times, which is too few when they are listed out of order",
    cure: "Sweep until nothing changes, or search with a queue.",
    wrong: |scene| (1..=3).map(|passes| sweep(scene, passes)).collect(),
    symptom: None,
};

static ROUTE_RESCAN: Pitfall = Pitfall {
    id: "route-rescan",
    cause: "only stops are marked, so a route is read again from each of its stops",
    cure: "Mark routes too, and board each only once.",
    wrong: |scene| {
        let routes = scene.input.rows(0);
        let levels = scene.graph.search().levels.concat();
        let ridden = levels.iter().filter_map(|&state| routes.get(state));
        let mut reads = ridden.flat_map(|route| route.iter().flat_map(move |_| route));
        vec![scene.when(reads.nth(scene.fuel).is_some(), Behaviour::Stuck)]
    },
    symptom: None,
};

fn sweep(scene: &Scene, passes: usize) -> Behaviour {
    let routes = scene.input.rows(0);
    let mut buses_to = HashMap::from([(scene.input.int(1), 0)]);
    for route in routes.iter().cycle().take(passes * routes.len()) {
        if let Some(buses) =
            route.iter().filter_map(|stop| buses_to.get(stop)).min().map(|least| least + 1)
        {
            for &stop in route {
                buses_to.entry(stop).and_modify(|best| *best = buses.min(*best)).or_insert(buses);
            }
        }
    }
    Behaviour::Answers(buses_to.get(&scene.input.int(2)).copied().unwrap_or(-1).into())
}

/// Each route shares its last stop with the next.
fn chain(rng: &mut Rng, buses: i64, stops: i64) -> Input {
    let routes =
        (0..buses).map(|bus| (bus * (stops - 1)..).take(stops as usize).collect()).collect();
    journey(rng, routes, 0, buses * (stops - 1))
}

fn journey(rng: &mut Rng, mut routes: Vec<Vec<i64>>, source: i64, target: i64) -> Input {
    rng.shuffle(&mut routes);
    routes.iter_mut().for_each(|route| rng.shuffle(route));
    input![routes, source, target]
}
