//! The mistakes that people make with the lock.

use std::collections::HashSet;

use super::{clicks, number};
use crate::model::{Graph, State};
use crate::problem::pitfall::{Pitfall, Probe, common::*};

pub static ALL: &[&Pitfall] = &[
    &START_EQUALS_END,
    &DEAD_START,
    &NO_PATH_VALUE,
    &NO_WRAP,
    &COUNTS_STEPS,
    &COUNTS_PER_STATE,
    &Pitfall {
        detector: |evidence| is_greedy(evidence, |a, b| clicks(number(a), number(b))),
        ..GREEDY_STEP
    },
    &NO_VISITED_SET_FOR_LOCK,
    &UNMARKS_ON_BACKTRACK,
    &LATE_VISITED_MARK,
    &LEVEL_SIZE_REREAD,
    &DEPTH_FIRST,
    &LIST_SCAN,
];

/// If a search fails although every first turn is a dead end, it is making invalid codes. It may
/// well have a visited set.
static NO_VISITED_SET_FOR_LOCK: Pitfall = Pitfall {
    detector: |evidence| {
        (NO_VISITED_SET.detector)(evidence)
            && !evidence.fails_some(|probe| probe.is_unreachable() && probe.instance.reached == 1)
    },
    ..NO_VISITED_SET
};

static DEAD_START: Pitfall = Pitfall {
    id: "dead-start",
    cause: "dead ends are checked only after a turn, so the search does not notice when 0000 is a dead end",
    fix: "Return -1 at once if 0000 is a dead end.",
    example: r#"752 `["0000"] "0001"` gives 1 instead of -1"#,
    detector: |evidence| {
        ignores_the_rule(evidence) || evidence.searches(|probe| probe.without_rule())
    },
};

static NO_WRAP: Pitfall = Pitfall {
    id: "no-wrap",
    cause: "a wheel does not turn from 9 to 0, or from 0 to 9",
    fix: "Add 1 or 9 to the digit, modulo 10.",
    example: r#"752 `["8888"] "0009"` gives 9 instead of 1"#,
    detector: |evidence| {
        let wraps = |from: State, to: State| [9, 90, 900, 9000].contains(&from.abs_diff(to));
        [(false, false), (true, false), (false, true)].into_iter().any(|(to_zero, to_nine)| {
            let turns =
                move |from, to| !wraps(from, to) || if to < from { to_zero } else { to_nine };
            evidence.searches(|probe| probe.graph.restricted(turns))
        }) || evidence.searches(past_the_digits)
            || [false, true]
                .into_iter()
                .any(|unsigned| evidence.searches(|probe| below_zero(probe, unsigned)))
    },
};

/// The graph that a search sees if it adds to a character and reaches `:` or `/`. It can then go
/// around any wall. Here a wheel has 16 positions.
fn past_the_digits<'a>(probe: &Probe<'a>) -> Graph<'a> {
    let state = |code: &str| State::from_str_radix(code, 16).unwrap_or_default() + 0x3333;
    let dead: HashSet<State> = probe.instance.input.texts(0).into_iter().map(state).collect();
    let turns = move |from: State| {
        let wheels = [0x1000, 0x100, 0x10, 1].into_iter();
        let turned = wheels.flat_map(|wheel| [from + wheel, from.wrapping_sub(wheel)]);
        turned.filter(|to| *to < 0x1_0000 && !dead.contains(to)).collect()
    };
    let (start, goal) = (state("0000"), state(probe.instance.input.text(1)));
    Graph { states: 0x1_0000, start, goal, ..probe.graph.rewired(turns) }
}

/// The graph that a search sees if `(digit - 1) % 10` gives -1, which it writes as `/`. With
/// `is_unsigned`, it reads that back as 255. Here a wheel has 20 positions, from -10 to 9.
fn below_zero<'a>(probe: &Probe<'a>, is_unsigned: bool) -> Graph<'a> {
    let state = |code: &str| {
        code.bytes().fold(0, |state, digit| state * 20 + usize::from(digit - b'0') + 10)
    };
    let dead: HashSet<State> = probe.instance.input.texts(0).into_iter().map(state).collect();
    let turn = move |from: State, wheel: usize, step: isize| {
        let position = from / wheel % 20;
        let digit = position as isize - 10;
        let read = if is_unsigned { digit.rem_euclid(256) } else { digit };
        from - position * wheel + ((read + step) % 10 + 10) as usize * wheel
    };
    let turns = move |from: State| {
        let turned = [8_000, 400, 20, 1]
            .into_iter()
            .flat_map(|wheel| [turn(from, wheel, 1), turn(from, wheel, -1)]);
        turned.filter(|to| !dead.contains(to)).collect()
    };
    let (start, goal) = (state("0000"), state(probe.instance.input.text(1)));
    Graph { states: 160_000, start, goal, ..probe.graph.rewired(turns) }
}
