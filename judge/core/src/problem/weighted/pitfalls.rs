//! The mistakes that people make when steps have prices.

use std::rc::Rc;

use crate::model::Graph;
use crate::problem::ladder::pitfalls::*;
use crate::problem::pitfall::simulation::{
    CORRECT_BFS, DistanceFrom, PopOrder, SearchOptions, StopRule, VisitedMark,
};
use crate::problem::pitfall::{Pitfall, Probe, common::*};

/// Dijkstra's algorithm with no bug, in its two usual forms.
const DIJKSTRA: SearchOptions = SearchOptions {
    pop_order: &[PopOrder::Cheapest],
    visited_mark: &[VisitedMark::UnlessCheaper, VisitedMark::Settled],
    stop_rule: &[StopRule::OnPop],
    ..CORRECT_BFS
};

pub static ALL: &[&Pitfall] = &[
    &START_EQUALS_END,
    &MISSING_END,
    &NO_PATH_VALUE,
    &BEGIN_MUST_BE_LISTED,
    &OLD_LETTER_PAID,
    &SMALL_INFINITY,
    &STOPS_ON_ENTRY,
    &SETTLED_ON_ENTRY,
    &QUEUE_FOR_HEAP,
    &MAX_HEAP,
    &SHORT_ALPHABET,
    &UNRESET_BUFFER,
    &Pitfall {
        fix: "Keep the best total for each word, and expand a word only when its total has become smaller.",
        ..NO_VISITED_SET
    },
    &LIST_SCAN,
];

static OLD_LETTER_PAID: Pitfall = Pitfall {
    id: "old-letter-paid",
    cause: "a step pays the price of the old letter, which it replaces",
    fix: "Pay the price of the new letter, which it writes.",
    example: "weighted `old-letter-paid`",
    detector: |evidence| {
        evidence.searches(|probe| {
            let right = probe.graph.clone();
            Graph {
                price: Some(Rc::new(move |from, to| right.step(to, from))),
                ..probe.graph.clone()
            }
        })
    },
};

static SMALL_INFINITY: Pitfall = Pitfall {
    id: "small-infinity",
    cause: "the number that stands for \"not reached\" is smaller than a real total",
    fix: "A total can be 5,000 steps of 10,000 each, which is 50,000,000. Use a larger number, such as 1,000,000,000.",
    example: "weighted `largest-total`",
    detector: |evidence| {
        let total = |probe: &Probe| probe.instance.expected.as_i64();
        let Some(least) = evidence.failures().min_by_key(|probe| total(probe)) else {
            return false;
        };
        evidence.fails_only(|probe| probe.has_path() && probe.answer().as_i64() < total(probe))
            && evidence.fails_only(|probe| probe.behaviour.answer().is_some())
            && !evidence.passes_some(|probe| total(probe) > total(least))
            // A solution that also fails on long cheap ladders has another bug.
            && evidence.passes_some(|probe| probe.has_path() && probe.instance.reached >= least.instance.reached)
    },
};

static STOPS_ON_ENTRY: Pitfall = Pitfall {
    id: "stops-on-entry",
    cause: "the search stops when the end word enters the heap, but it may still find a cheaper path",
    fix: "Return the total of the end word only when that word leaves the heap.",
    example: "weighted `stops-on-entry`",
    detector: |evidence| evidence.has(SearchOptions { stop_rule: &[StopRule::OnPush], ..DIJKSTRA }),
};

static SETTLED_ON_ENTRY: Pitfall = Pitfall {
    id: "settled-on-entry",
    cause: "a word is marked as visited when it enters the heap, but the first path to it may not be the cheapest",
    fix: "Add a word to the heap again whenever its total gets smaller. Mark it as visited only when it leaves the heap.",
    example: "weighted `settled-on-entry`",
    detector: |evidence| {
        evidence.has(SearchOptions { visited_mark: &[VisitedMark::OnPush], ..DIJKSTRA })
    },
};

static QUEUE_FOR_HEAP: Pitfall = Pitfall {
    id: "queue-for-heap",
    cause: "a queue returns the words with the fewest steps first, but the path with the fewest steps may not be the cheapest",
    fix: "Use a heap that returns the cheapest word first. Add a word again whenever its total gets smaller.",
    example: "weighted `queue-for-heap`",
    detector: |evidence| {
        let visited_mark = &[VisitedMark::OnPush, VisitedMark::Settled, VisitedMark::UnlessCheaper];
        evidence.has(SearchOptions {
            visited_mark,
            distance_from: &[DistanceFrom::Carried, DistanceFrom::LookedUp],
            ..CORRECT_BFS
        })
    },
};

static MAX_HEAP: Pitfall = Pitfall {
    id: "max-heap",
    cause: "the heap returns the most expensive word first",
    fix: "Reverse its order, so that the smallest total comes first. In Rust and C++, the largest comes first by default.",
    example: "weighted `max-heap`",
    detector: |evidence| {
        evidence.has(SearchOptions { pop_order: &[PopOrder::MostExpensive], ..DIJKSTRA })
    },
};
