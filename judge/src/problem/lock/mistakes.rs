//! The mistakes that people make with the lock.

use super::{clicks, number};
use crate::model::State;
use crate::problem::pitfall::{Pitfall, common::*};

pub static ALL: &[&Pitfall] = &[
    &START_EQUALS_END,
    &DEAD_START,
    &NO_PATH_VALUE,
    &NO_WRAP,
    &COUNTS_STEPS,
    &COUNTS_PER_STATE,
    &Pitfall { sign: |seen| is_greedy(seen, |a, b| clicks(number(a), number(b))), ..GREEDY_STEP },
    &NO_VISITED_SET,
    &UNMARKS_ON_BACKTRACK,
    &LATE_VISITED_MARK,
    &LEVEL_SIZE_REREAD,
    &DEPTH_FIRST,
];

static DEAD_START: Pitfall = Pitfall {
    id: "dead-start",
    cause: "dead ends are checked only for the codes turned to, so a dead 0000 goes unnoticed",
    cure: "Return -1 at once if 0000 is a dead end.",
    sign: |seen| seen.likeness(|probe| probe.ignoring_obstacle()) > 0.75,
};

static NO_WRAP: Pitfall = Pitfall {
    id: "no-wrap",
    cause: "a wheel does not turn between 0 and 9",
    cure: "Add 1 or 9 to the digit, modulo 10.",
    sign: |seen| {
        let wraps = |from: State, to: State| [9, 90, 900, 9000].contains(&from.abs_diff(to));
        [(false, false), (true, false), (false, true)].into_iter().any(|(to_zero, to_nine)| {
            let turns =
                move |from, to| !wraps(from, to) || if to < from { to_zero } else { to_nine };
            seen.searches(|probe| probe.graph.restricted(turns))
        })
    },
};
