//! The mistakes that people make when steps have prices.

use std::collections::VecDeque;
use std::rc::Rc;

use fastrand::Rng;
use serde_json::Value;

use crate::model::{Graph, State};
use crate::problem::ladder::mistakes::*;
use crate::problem::pitfall::search::{ORDERS, in_order};
use crate::problem::pitfall::{Evidence, Pitfall, Probe, common::*};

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
        cure: "Keep each word's best total, and go on from a word only when its total has fallen.",
        ..NO_VISITED_SET
    },
];

static OLD_LETTER_PAID: Pitfall = Pitfall {
    id: "old-letter-paid",
    cause: "a step is charged for the letter that it replaces",
    cure: "Charge for the letter that it writes.",
    sign: |seen| {
        seen.searches(|probe| {
            let right = probe.graph.clone();
            Graph {
                price: Some(Rc::new(move |from, to| right.step(to, from))),
                ..probe.graph.clone()
            }
        })
    },
};

pub static SMALL_INFINITY: Pitfall = Pitfall {
    id: "small-infinity",
    cause: "the number that stands for \"not reached\" is smaller than a real total",
    cure: "A total can be 5,000 steps at 10,000 each. Use a number above that, such as a billion.",
    sign: |seen| {
        let total = |probe: &Probe| probe.instance.expected.as_i64();
        let Some(least) = seen.failures().min_by_key(|probe| total(probe)) else { return false };
        seen.fails_only(|probe| probe.has_path() && probe.answer().as_i64() < total(probe))
            && seen.fails_only(|probe| probe.behaviour.answer().is_some())
            && !seen.passes_some(|probe| total(probe) > total(least))
            // What fails on every long ladder, however cheap, has some other fault.
            && seen.passes_some(|probe| probe.has_path() && probe.instance.reached >= least.instance.reached)
    },
};

static STOPS_ON_ENTRY: Pitfall = Pitfall {
    id: "stops-on-entry",
    cause: "the search stops when the end word enters the heap, though a cheaper way may still come",
    cure: "Return the end word's total only when it leaves the heap.",
    sign: |seen| {
        let is_first_offer = |probe: &Probe| {
            let (graph, search) = (&probe.graph, probe.graph.search());
            let offers = search.levels.iter().zip(&search.distances).map(|(level, distance)| {
                let beside_goal =
                    level.iter().filter(|&&word| (graph.neighbours)(word).contains(&graph.goal));
                beside_goal
                    .map(|&word| Value::from(distance + graph.step(word, graph.goal)))
                    .collect()
            });
            let first: Option<Vec<Value>> =
                offers.into_iter().find(|offers: &Vec<_>| !offers.is_empty());
            first.is_some_and(|offers| offers.contains(probe.answer()))
        };
        seen.failures().count() > 2 && seen.fails_only(is_first_offer)
    },
};

static SETTLED_ON_ENTRY: Pitfall = Pitfall {
    id: "settled-on-entry",
    cause: "a word is settled as it enters the heap, but its first way in need not be its cheapest",
    cure: "Let a word enter again whenever its total falls, and settle it only as it leaves the heap.",
    sign: |seen| searches_like(seen, Next::Cheapest, &[Settles::OnEntry]),
};

static QUEUE_FOR_HEAP: Pitfall = Pitfall {
    id: "queue-for-heap",
    cause: "words leave a queue in the order of their steps, and the fewest steps need not be cheapest",
    cure: "Use a heap that gives the cheapest word first, and let a word enter again whenever its total falls.",
    sign: |seen| {
        searches_like(
            seen,
            Next::Oldest,
            &[Settles::OnEntry, Settles::OnLeaving, Settles::Never, Settles::NeverAndLooksUp],
        )
    },
};

static MAX_HEAP: Pitfall = Pitfall {
    id: "max-heap",
    cause: "the heap gives the dearest word first",
    cure: "Turn its order round, so that the smallest total comes first. In Rust and C++ the largest does by default.",
    sign: |seen| searches_like(seen, Next::Dearest, &[Settles::OnLeaving, Settles::Never]),
};

#[derive(Clone, Copy)]
enum Next {
    Cheapest,
    Dearest,
    Oldest,
}

#[derive(Clone, Copy, PartialEq)]
enum Settles {
    OnEntry,
    OnLeaving,
    /// A word enters whenever its total falls.
    Never,
    /// The same, with only the word queued, and its total looked up as it leaves.
    NeverAndLooksUp,
}

fn searches_like(seen: &Evidence, next: Next, ways: &[Settles]) -> bool {
    seen.fails_only(|probe| probe.runs_away() || probe.excess() > Some(0))
        && ways.iter().any(|&settles| {
            seen.imitates(ORDERS, |probe, order| match probe.has_path() {
                true => total(&probe.graph, next, settles, order).into(),
                false => probe.instance.expected.clone(),
            })
        })
}

/// What such a search has paid when it first takes the goal, unless that takes far too long.
fn total(graph: &Graph, next: Next, settles: Settles, order: usize) -> Option<usize> {
    let (mut best, mut settled) = (vec![usize::MAX; graph.states], vec![false; graph.states]);
    let mut waiting: VecDeque<(usize, State)> = VecDeque::from([(0, graph.start)]);
    let ties = tie_breakers(graph, order);
    best[graph.start] = 0;
    for _ in 0..graph.states + 5_000 {
        let rank = |&at: &usize| (waiting[at].0, ties[waiting[at].1]);
        let at = match next {
            Next::Cheapest => (0..waiting.len()).min_by_key(rank)?,
            Next::Dearest => (0..waiting.len()).max_by_key(rank)?,
            Next::Oldest => 0,
        };
        let (mut total, word) = waiting.remove(at)?;
        if settles == Settles::NeverAndLooksUp {
            total = best[word];
        }
        if word == graph.goal {
            return Some(total);
        } else if std::mem::replace(&mut settled[word], true) && settles == Settles::OnLeaving {
            continue;
        }
        for other in in_order(graph, word, order) {
            let total = total + graph.step(word, other);
            let enters = match settles {
                Settles::OnEntry => best[other] == usize::MAX,
                Settles::OnLeaving => !settled[other],
                Settles::Never | Settles::NeverAndLooksUp => total < best[other],
            };
            if enters {
                best[other] = total;
                waiting.push_back((total, other));
            }
        }
    }
    None
}

/// A heap may break ties by spelling or by place, either way round, or as good as at random.
fn tie_breakers(graph: &Graph, order: usize) -> Vec<usize> {
    let mut words = Vec::from_iter(0..graph.states);
    match order {
        0 | 1 => words.sort_by_cached_key(|&word| (graph.label)(word)),
        2 | 3 => {}
        seed => Rng::with_seed(seed as u64).shuffle(&mut words),
    }
    let mut ranks = vec![0; graph.states];
    for (rank, word) in words.into_iter().enumerate() {
        ranks[word] = if order % 2 == 1 { graph.states - rank } else { rank };
    }
    ranks
}
