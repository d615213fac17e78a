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
    cause: "cells are checked only after a step, so the search does not notice when the first cell is blocked",
    fix: "Return -1 at once if the first cell is 1.",
    example: "1091 `[[1]]` gives 1 instead of -1",
    detector: |evidence| {
        // A solution that checks the last cell gets a grid of one cell right.
        let is_one_cell = |probe: &Probe| probe.graph.states == 1;
        ignores_the_rule(evidence)
            || evidence.searches(|probe| probe.without_rule())
            || evidence.searches(|probe| {
                if is_one_cell(probe) { probe.graph.clone() } else { probe.without_rule() }
            })
    },
};

static FOUR_DIRECTIONS: Pitfall = Pitfall {
    id: "four-directions",
    cause: "the search does not try the diagonal steps",
    fix: "In this problem a cell has eight neighbours. Try all of them.",
    example: "1091 `[[0,0],[0,0]]` gives 3 instead of 2",
    detector: |evidence| steps_only(evidence, |down, right| down == 0 || right == 0),
};

static NEVER_BACK: Pitfall = Pitfall {
    id: "never-back",
    cause: "the path only goes down or right, as it does when you fill a table row by row",
    fix: "Use breadth-first search in all eight directions. A shortest path may need to go up or left.",
    example: "1091 `[[0,0,0,1],[1,1,1,0],[1,1,0,1],[1,1,1,0]]` gives -1 instead of 6",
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
