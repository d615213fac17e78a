//! The mistakes that people make in a grid.

use crate::problem::pitfall::{Evidence, Pitfall, Probe, common::*};

pub static ALL: &[&Pitfall] = &[
    &START_EQUALS_END,
    &BLOCKED_START,
    &NO_PATH_VALUE,
    &FOUR_DIRECTIONS,
    &NEVER_BACK,
    &COUNTS_STEPS,
    &COUNTS_PER_STATE,
    &NO_VISITED_SET,
    &UNMARKS_ON_BACKTRACK,
    &LATE_VISITED_MARK,
    &LEVEL_SIZE_REREAD,
    &DEPTH_FIRST,
    &LIST_SCAN,
];

static BLOCKED_START: Pitfall = Pitfall {
    id: "blocked-start",
    cause: "only the cells stepped onto are checked, so a blocked first cell goes unnoticed",
    fix: "Return -1 at once if the first cell is 1.",
    detector: |evidence| {
        // One that checks the last cell is right about a grid whose only cell is both.
        let is_one_cell = |probe: &Probe| probe.graph.states == 1;
        evidence.searches(|probe| probe.without_rule())
            || evidence.searches(|probe| {
                if is_one_cell(probe) { probe.graph.clone() } else { probe.without_rule() }
            })
    },
};

static FOUR_DIRECTIONS: Pitfall = Pitfall {
    id: "four-directions",
    cause: "the diagonal steps are left out",
    fix: "A cell has eight neighbours here.",
    detector: |evidence| steps_only(evidence, |down, right| down == 0 || right == 0),
};

static NEVER_BACK: Pitfall = Pitfall {
    id: "never-back",
    cause: "the path only ever goes down or right, as in a table filled row by row",
    fix: "Search with a queue in all eight directions: a shortest path may double back.",
    detector: |evidence| {
        steps_only(evidence, |down, right| down >= 0 && right >= 0)
            || steps_only(evidence, |down, right| down > 0 || down == 0 && right > 0)
    },
};

fn steps_only(evidence: &Evidence, allowed: fn(isize, isize) -> bool) -> bool {
    evidence.searches(|probe| {
        let side = probe.graph.states.isqrt() as isize;
        probe.graph.restricted(move |from, to| {
            let (from, to) = (from as isize, to as isize);
            allowed(to / side - from / side, to % side - from % side)
        })
    })
}
