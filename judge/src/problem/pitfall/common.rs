//! The mistakes that any breadth-first search can make.

use super::faults::{
    Counts, Ends, Faults, Likeness, Marks, SOUND, Stops, TURNS, Takes, lists_each_once,
};
use super::{Evidence, Pitfall, Probe, SMALL, TINY};
use crate::model::value::items;
use crate::model::{AnswerKind, Graph, State};

/// Twice the input takes twice as long in a linear search, and four times in one that scans.
const NEARER_QUADRATIC: f64 = 3.0;

pub static START_EQUALS_END: Pitfall = Pitfall {
    id: "start-equals-end",
    cause: "the search looks for the end only after a step, so it misses an end that is the start",
    cure: "Compare the two first, before any other check.",
    sign: |seen| {
        seen.fails_only(|probe| probe.graph.start == probe.graph.goal && probe.has_path())
            && seen.passes_some(|probe| probe.has_path())
    },
};

pub static NO_PATH_VALUE: Pitfall = Pitfall {
    id: "no-path-value",
    cause: "the answer is right whenever there is a path, but not when there is none",
    cure: "Return a result only on reaching the end. At every other exit, return the statement's value for no path.",
    sign: |seen| {
        let first = seen.failures().next().map(Probe::answer);
        let is_one_value = |probe: &Probe| Some(probe.answer()) == first && !probe.crashes();
        seen.passes_some(|probe| probe.is_far())
            && seen.fails_only(|probe| !probe.has_path() && !probe.runs_away())
            && (seen.fails_every(|probe| probe.runs_dry() && probe.instance.reached > 1)
                || seen.fails_only(|probe| probe.is_barred() && is_one_value(probe)))
    },
};

pub static COUNTS_STEPS: Pitfall = Pitfall {
    id: "counts-steps",
    cause: "every answer is off by one, as when steps are counted for states, or the reverse",
    cure: "A path of n steps passes n + 1 states. See which the statement asks for, and start the count to match.",
    sign: |seen| is_off_by(seen, -1) || is_off_by(seen, 1),
};

pub static COUNTS_PER_STATE: Pitfall = Pitfall {
    id: "counts-per-state",
    cause: "the count rises with each state taken from the queue, and not with each level",
    cure: "Queue each state with its own distance, or take a whole level before adding one.",
    sign: |seen| counts_per_state(seen, |levels| levels),
};

pub static LEVEL_SIZE_REREAD: Pitfall = Pitfall {
    id: "level-size-reread",
    cause: "the level loop reads the queue's length anew, so the levels run into each other",
    cure: "Keep the length in a variable before the loop, or queue each state with its distance.",
    sign: |seen| seen.has(Faults { counts: &[Counts::ByShrinkingLevel], ..SOUND }),
};

pub const NO_VISITED_SET: Pitfall = Pitfall {
    id: "no-visited-set",
    cause: "nothing records where the search has been, so it goes round in circles",
    cure: "Keep a set of the states seen, and never enter one twice.",
    sign: |seen| {
        // What never gets past one step, or cannot even leave a lone start, has some other fault.
        seen.fails_only(|probe| probe.runs_away())
            && seen.fails_some(|probe| probe.runs_dry() && !probe.has_many_simple_paths())
            && seen.passes_some(|probe| probe.is_far())
            && (seen.passes_some(|probe| probe.runs_dry())
                || seen.fails_some(|probe| probe.has_path()))
    },
};

pub static UNMARKS_ON_BACKTRACK: Pitfall = Pitfall {
    id: "unmarks-on-backtrack",
    cause: "marks are undone on the way back, so every path that repeats no state is walked",
    cure: "Never undo a mark. That is enough to find any path; for a shortest one, search by levels with a queue.",
    sign: |seen| {
        let is_small = |probe: &Probe| probe.instance.scale() <= SMALL;
        seen.passes_some(|probe| probe.has_path())
            && seen.fails_only(|probe| {
                probe.runs_away() && (!is_small(probe) || probe.has_many_simple_paths())
            })
            && seen.fails_some(|probe| {
                is_small(probe) && !probe.is_barred() && !probe.has_many_prefixes()
            })
    },
};

pub static LATE_VISITED_MARK: Pitfall = Pitfall {
    id: "late-visited-mark",
    cause: "a state is marked as it leaves the queue, so it can enter once for every path to it",
    cure: "Mark a state as it enters the queue, and write its parent or distance only then.",
    sign: |seen| explodes(seen) || overwrites_distances(seen) > goes_deep(seen),
};

pub static PER_NODE_BIDIRECTIONAL: Pitfall = Pitfall {
    id: "per-node-bidirectional",
    cause: "the two ends take turns by node, so their first meeting need not be the nearest",
    cure: "Expand a whole level of one side before the other side moves.",
    sign: |seen| seen.has(Faults { ends: &TURNS.map(Ends::TwoByState), ..SOUND }),
};

pub static DEPTH_FIRST: Pitfall = Pitfall {
    id: "depth-first",
    cause: "the search goes deep first, and takes the first path that it finds for the shortest",
    cure: "Use a queue, not a stack or recursion, so that nearer states come first.",
    sign: |seen| goes_deep(seen) > overwrites_distances(seen),
};

/// Where a solution's steps are not the graph's, or it lists paths, no search can be compared.
pub static DEPTH_FIRST_BY_DETOURS: Pitfall = Pitfall {
    sign: |seen| {
        let misses_the_best = |probe: &Probe| {
            let is_best = |path: &_| items(&probe.instance.expected).contains(path);
            !probe.runs_away() && !items(probe.answer()).iter().any(is_best)
        };
        seen.fails_only(|probe| probe.runs_away() || takes_a_detour(probe))
            && seen.fails_several(|probe| misses_the_best(probe) && !probe.has_many_simple_paths())
    },
    ..DEPTH_FIRST
};

pub static LIST_SCAN: Pitfall = Pitfall {
    id: "list-scan",
    cause: "each step of the search reads through a whole list, as `in` on a list does, or comparing every pair of words, or looking through every route for a stop",
    cure: "Before the search, build a set or a map that answers that question at once, and use nothing else inside it.",
    sign: |seen| {
        seen.doubling >= Some(NEARER_QUADRATIC)
            && seen.fails_only(|probe| probe.runs_away() && probe.instance.scale() > TINY)
            && !seen.fails_some(|probe| probe.is_explosive())
    },
};

pub const GREEDY_STEP: Pitfall = Pitfall {
    id: "greedy-step",
    cause: "only steps that get closer to the end are taken, but the only way may lead off first",
    cure: "Queue every neighbour that has not been seen, closer or not.",
    // Each problem knows what "closer" means.
    sign: |_| false,
};

/// `gap` says how far a state looks from the goal.
pub fn is_greedy(seen: &Evidence, gap: fn(&str, &str) -> usize) -> bool {
    let closing = |slack: usize| {
        wiring(move |probe| {
            let (label, goal) = (probe.graph.label.clone(), (probe.graph.label)(probe.graph.goal));
            let gap = move |state| gap(&label(state), &goal);
            probe.graph.restricted(move |from, to| gap(to) < gap(from) + slack)
        })
    };
    seen.searches(closing(0))
        || seen.searches(closing(1))
        || seen.has(Faults { takes: &[Takes::FirstOnly], wiring: &closing(0), ..SOUND })
}

/// Tells the compiler that a closure's graph borrows from its probe's input.
fn wiring<F: for<'p> Fn(&Probe<'p>) -> Graph<'p>>(wiring: F) -> F {
    wiring
}

/// This and the next both make short paths long, so the one that fits better is named.
fn goes_deep(seen: &Evidence) -> Likeness {
    let stack =
        Faults { takes: &[Takes::Newest], marks: &[Marks::OnEntry, Marks::Settled], ..SOUND };
    let first_found = Faults { counts: &[Counts::Carried, Counts::ByLevel], ..stack };
    seen.likeness(first_found).max(seen.likeness(Faults { stops: &[Stops::Never], ..stack }))
}

fn overwrites_distances(seen: &Evidence) -> Likeness {
    seen.likeness(Faults { marks: &[Marks::OnLeaving], counts: &[Counts::LookedUp], ..SOUND })
}

pub fn explodes(seen: &Evidence) -> bool {
    seen.passes_some(|probe| probe.has_path())
        && seen.fails_only(|probe| probe.runs_away() && probe.instance.reached > TINY)
        && seen.fails_some(|probe| probe.is_explosive())
}

/// The shortest inputs may pass, as a solution often has a case of its own for them.
pub fn is_off_by(seen: &Evidence, error: i64) -> bool {
    let count = |probe: &Probe| probe.instance.expected.as_i64().filter(|_| probe.has_path());
    let least = seen.probes.iter().filter_map(|probe| count(probe)).min();
    seen.fails_only(|probe| probe.excess() == Some(error))
        && seen.fails_every(|probe| count(probe) > least)
}

/// Whether each count is the place in the queue of the goal, or of the state that leads to it.
/// `queued` keeps the levels whose states a solution queues.
pub fn counts_per_state(seen: &Evidence, queued: fn(Vec<usize>) -> Vec<usize>) -> bool {
    let is_a_place = |probe: &Probe| {
        let sizes = queued(probe.graph.search().levels.iter().map(Vec::len).collect());
        let before_parents: usize = sizes.iter().rev().skip(2).sum();
        // An unmarked start may be queued a second time.
        let places = before_parents + 1..=sizes.iter().sum::<usize>() + 1;
        probe.excess().is_some_and(|excess| places.contains(&(sizes.len() + excess as usize)))
    };
    seen.fails_only(|probe| probe.excess() > Some(0))
        && seen.fails_several(lists_each_once)
        && seen
            .probes
            .iter()
            .all(|probe| !probe.has_path() || !lists_each_once(probe) || is_a_place(probe))
}

/// Whether a wrong answer is that of real paths, only not of shortest ones.
fn takes_a_detour(probe: &Probe) -> bool {
    let kind = probe.instance.problem.answer_kind;
    let is_counted = |path: &[State]| {
        path.last() == Some(&probe.graph.goal) && kind.count(path.len() - 1) == *probe.answer()
    };
    match kind {
        AnswerKind::Count { .. } => probe.excess() > Some(0) && probe.has_simple_path(is_counted),
        _ => !items(probe.answer()).is_empty() && probe.instance.are_all_paths(probe.answer()),
    }
}
