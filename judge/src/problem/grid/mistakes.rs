//! The mistakes that people make in this problem.

use crate::model::State;
use crate::problem::pitfall::{Behaviour, Pitfall, Probe, common::*};

pub static ALL: &[&Pitfall] = &[
    &BLOCKED_START,
    &FOUR_DIRECTIONS,
    &NEVER_BACK,
    &COUNTS_STEPS,
    &DEPTH_FIRST,
    &LEVEL_SIZE_REREAD,
    &START_EQUALS_END,
    &NO_VISITED_SET,
    &LATE_VISITED_MARK,
];

pub static BLOCKED_START: Pitfall = Pitfall {
    id: "blocked-start",
    cause: "only the cells stepped onto are checked, so a blocked first cell goes unnoticed",
    cure: "Return -1 at once if the first cell is 1.",
    wrong: |probe| vec![probe.ignores_obstacle()],
    symptom: None,
};

pub static FOUR_DIRECTIONS: Pitfall = Pitfall {
    id: "four-directions",
    cause: "the diagonal steps are left out",
    cure: "A cell has eight neighbours here.",
    wrong: |probe| vec![stepping(probe, |down, right| down == 0 || right == 0)],
    symptom: None,
};

pub static NEVER_BACK: Pitfall = Pitfall {
    id: "never-back",
    cause: "the path only ever goes down or right, as in a table filled row by row",
    cure: "Search with a queue in all eight directions: a shortest path may double back.",
    wrong: |probe| vec![stepping(probe, |down, right| down >= 0 && right >= 0)],
    symptom: None,
};

/// A right search that knows only the steps which `allowed(down, right)` lets through.
fn stepping(probe: &Probe, allowed: fn(isize, isize) -> bool) -> Behaviour {
    let side = probe.graph.states.isqrt() as isize;
    probe.solve(&probe.graph.restricted(move |from: State, to: State| {
        let (from, to) = (from as isize, to as isize);
        allowed(to / side - from / side, to % side - from % side)
    }))
}
