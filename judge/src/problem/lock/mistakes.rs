//! The mistakes that people make in this problem.

use crate::model::State;
use crate::problem::pitfall::{Pitfall, common::*};

pub static ALL: &[&Pitfall] = &[
    &START_EQUALS_END,
    &DEAD_START,
    &NO_WRAP,
    &COUNTS_STEPS,
    &NO_VISITED_SET,
    &LATE_VISITED_MARK,
    &DEPTH_FIRST,
    &LEVEL_SIZE_REREAD,
];

pub static DEAD_START: Pitfall = Pitfall {
    id: "dead-start",
    cause: "dead ends are checked only for the codes turned to, so a dead 0000 goes unnoticed",
    cure: "Return -1 at once if 0000 is a dead end.",
    wrong: |probe| vec![probe.ignores_obstacle()],
    symptom: None,
};

pub static NO_WRAP: Pitfall = Pitfall {
    id: "no-wrap",
    cause: "a wheel does not turn between 0 and 9",
    cure: "Add 1 or 9 to the digit, modulo 10.",
    wrong: |probe| {
        let wraps = |from: State, to: State| [9, 90, 900, 9000].contains(&from.abs_diff(to));
        let neither_way = probe.graph.restricted(move |from, to| !wraps(from, to));
        let not_down = probe.graph.restricted(move |from, to| !wraps(from, to) || to < from);
        vec![probe.solve(&neither_way), probe.solve(&not_down)]
    },
    symptom: None,
};
