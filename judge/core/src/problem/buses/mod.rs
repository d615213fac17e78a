//! 815 Bus Routes.

pub mod inputs;
mod pitfalls;
mod stop_search;

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use crate::model::{AnswerKind, Graph, Input, Shape, StateKind};
use crate::problem::{
    Collection, Lesson, Listing, Malformed, Parameter, Problem, Rules, Signature, outside,
};

pub static BUS_ROUTES: Problem = Problem::of_search(
    "815",
    "Bus Routes",
    &Listing::new("p815-bus-routes", "公交路线", 70),
    Signature::new(
        "num_buses_to_destination",
        &[
            Parameter::new(&["routes"], Shape::ROWS).stored_as(Collection::Array),
            Parameter::new(&["source", "S"], Shape::Int),
            Parameter::new(&["target", "T"], Shape::Int),
        ],
        Shape::Int,
    ),
    &LESSON,
);

static LESSON: Lesson = Lesson {
    // A bus is two steps in the graph: getting on, and getting off.
    answer_kind: AnswerKind::Count { of_length: |steps| steps / 2, none: -1 },
    rules: &Buses,
    pitfalls: pitfalls::ALL,
};

const STOP_IDS: i64 = 1_000_000;

struct Buses;

impl Rules for Buses {
    fn validate(&self, _: &Input) -> Result<(), Malformed> {
        Ok(())
    }

    fn beyond(&self, input: &Input) -> Option<String> {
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
            outside("the input", routes.len(), "route", &(1..=500))
                .or_else(|| outside("the input", input.first_list_size(), "stop", &(1..=100_000)))
        }
    }

    /// The first states are the buses, and the others are the stops. Each stop is joined to the
    /// buses that serve it.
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
            price: None,
            label: Rc::new(move |state| match state.checked_sub(buses) {
                Some(index) => format!("stop {}", stops[index]),
                None => format!("bus {state}"),
            }),
            state_kind: StateKind::Journey,
        }
    }
}
