//! The mistakes that any breadth-first search can make.

use super::evidence::share;
use super::search::{Flaw, has_flaw};
use super::{Evidence, Pitfall, Probe};
use crate::model::value::items;
use crate::model::{AnswerKind, State};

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
        let is_one_value =
            seen.fails_only(|probe| Some(probe.answer()) == first && !probe.crashes());
        seen.passes_some(|probe| probe.has_path())
            && seen.fails_only(|probe| !probe.has_path() && !probe.runs_away())
            && (seen.failure_rate(|probe| probe.runs_dry()) > 0.5
                || is_one_value && seen.failure_rate(|probe| probe.is_barred()) > 0.3)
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
    sign: |seen| {
        // A loop that runs until the queue is empty never leaves the first level.
        let first = seen.failures().next().map(Probe::answer);
        let never_counts = seen.passes_some(|probe| probe.runs_dry())
            && seen.fails_only(|probe| probe.excess().is_some_and(|excess| excess < 0))
            && seen.0.iter().all(|probe| !probe.has_path() || Some(probe.answer()) == first);
        never_counts || has_flaw(seen, Flaw::LevelShrinks)
    },
};

pub const NO_VISITED_SET: Pitfall = Pitfall {
    id: "no-visited-set",
    cause: "nothing records where the search has been, so it goes round in circles",
    cure: "Keep a set of the states seen, and never enter one twice.",
    sign: |seen| {
        // What never finds a path, or cannot even leave a lone start, has some other fault.
        seen.fails_only(|probe| probe.runs_away())
            && seen.fails_some(|probe| probe.runs_dry() && !probe.has_many_simple_paths())
            && seen.passes_some(|probe| probe.has_path())
            && (seen.passes_some(|probe| probe.runs_dry())
                || seen.fails_some(|probe| probe.has_path()))
    },
};

pub static UNMARKS_ON_BACKTRACK: Pitfall = Pitfall {
    id: "unmarks-on-backtrack",
    cause: "marks are undone on the way back, so every path that repeats no state is walked",
    cure: "Never undo a mark. That is enough to find any path; for a shortest one, search by levels with a queue.",
    sign: |seen| {
        let is_small = |probe: &Probe| probe.instance.reached <= 100;
        seen.passes_some(|probe| probe.has_path())
            && seen.fails_only(|probe| {
                probe.runs_away() && (!is_small(probe) || probe.has_many_simple_paths())
            })
            && seen
                .fails_some(|probe| is_small(probe) && !probe.is_barred() && probe.prefixes() < 500)
    },
};

pub static LATE_VISITED_MARK: Pitfall = Pitfall {
    id: "late-visited-mark",
    cause: "a state is marked as it leaves the queue, so it can enter once for every path to it",
    cure: "Mark a state as it enters the queue, and write its parent or distance only then.",
    sign: |seen| explodes(seen) || has_flaw(seen, Flaw::LateMark) && !has_flaw(seen, Flaw::Stack),
};

pub static PER_NODE_BIDIRECTIONAL: Pitfall = Pitfall {
    id: "per-node-bidirectional",
    cause: "the two ends take turns by node, so their first meeting need not be the nearest",
    cure: "Expand a whole level of one side before the other side moves.",
    sign: |seen| {
        let turns = [
            Flaw::TurnsByState(|last, _| 1 - last),
            Flaw::TurnsByState(|_, sizes| usize::from(sizes[1] < sizes[0])),
            Flaw::TurnsByState(|last, sizes| last ^ usize::from(sizes[last] > sizes[1 - last])),
        ];
        seen.fails_only(|probe| probe.excess() == Some(1))
            && turns.into_iter().any(|flaw| has_flaw(seen, flaw))
    },
};

pub static DEPTH_FIRST: Pitfall = Pitfall {
    id: "depth-first",
    cause: "the search goes deep first, and takes the first path that it finds for the shortest",
    cure: "Use a queue, not a stack or recursion, so that nearer states come first.",
    sign: |seen| {
        // A search that is guided towards the end goes astray far less often, and less far.
        let strays = seen.failure_rate(|probe| probe.has_path()) > 0.08
            && seen.fails_some(|probe| {
                probe.excess().is_none_or(|excess| excess as usize > 2 + probe.graph.states / 500)
            })
            && seen.fails_only(|probe| probe.runs_away() || takes_a_detour(probe));
        strays && seen.fails_some(|probe| !probe.runs_away())
            || has_flaw(seen, Flaw::Stack)
            || has_flaw(seen, Flaw::StackInLevels)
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
    let closing = |probe: &Probe, slack: usize| {
        let (label, goal) = (&probe.graph.label, (probe.graph.label)(probe.graph.goal));
        let gap = |state| gap(&label(state), &goal);
        probe.solve(&probe.graph.restricted(|from, to| gap(to) < gap(from) + slack))
    };
    // One that takes only the first closer step fails more often, but never passes a detour.
    let needs_detour = |probe: &Probe| probe.instance.check(&closing(probe, 0)).is_err();
    let is_strict = seen
        .fails_only(|probe| probe.has_path() && !probe.crashes() && !probe.runs_away())
        && seen.fails_some(|probe| probe.says_no_path())
        && seen.failure_rate(needs_detour) > 0.97
        && seen.failure_rate(|probe| probe.has_path() && !needs_detour(probe)) < 0.15;
    is_strict || seen.likeness(|probe| closing(probe, 1)) > 0.9
}

pub fn explodes(seen: &Evidence) -> bool {
    seen.passes_some(|probe| probe.has_path())
        && seen.fails_only(|probe| probe.runs_away() && probe.instance.reached > 12)
        && seen.fails_some(|probe| probe.is_explosive())
}

/// The shortest inputs may pass, as a solution often has a case of its own for them.
pub fn is_off_by(seen: &Evidence, error: i64) -> bool {
    let least = seen
        .0
        .iter()
        .filter(|probe| probe.has_path())
        .filter_map(|probe| probe.instance.expected.as_i64())
        .min();
    seen.fails_only(|probe| probe.excess() == Some(error))
        && seen.failure_rate(|probe| probe.has_path() && probe.instance.expected.as_i64() > least)
            > 0.97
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
        && seen.failure_rate(|probe| probe.has_path()) > 0.1
        && !seen.passes_some(|probe| probe.has_path() && !is_a_place(probe))
        // A list that repeats a state may put it in the queue twice.
        && share(seen.failures().map(is_a_place)) > 0.95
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
