//! The mistakes that any word ladder invites, and which problem has which.

use std::collections::HashMap;

use super::path_mistakes::*;
use super::words::{Alphabet, differences};
use crate::model::{Graph, State};
use crate::problem::pitfall::{Evidence, Pitfall, Probe, common::*};

type Pitfalls = &'static [&'static Pitfall];

/// The list for one problem: its rule for the end, what all share, and then its own.
macro_rules! of_ladders {
    ($end:expr; $($own:expr),+) => {
        &[
            &START_EQUALS_END,
            &$end,
            &NO_PATH_VALUE,
            &BEGIN_MUST_BE_LISTED,
            &SHORT_ALPHABET,
            &UNRESET_BUFFER,
            &GREEDY_LETTER,
            &NO_VISITED_SET,
            &UNMARKS_ON_BACKTRACK,
            $(&$own),+
        ]
    };
}

pub static OF_LENGTH: Pitfalls = of_ladders![MISSING_END; COUNTS_STEPS, COUNTS_PER_STATE,
    LEVEL_SIZE_REREAD, LATE_VISITED_MARK, PER_NODE_BIDIRECTIONAL, DEPTH_FIRST];
pub static OF_ONE: Pitfalls =
    of_ladders![MISSING_END; UNREVERSED_PATH, PATH_NOT_POPPED, SELF_LOOP, LATE_VISITED_MARK];
pub static OF_ALL: Pitfalls = of_ladders![MISSING_END; UNREVERSED_PATH, PATH_NOT_POPPED, SELF_LOOP,
    SINGLE_PARENT, LEVEL_REPEATS, LATE_LEVEL_MARK, DEAD_END_EXPLOSION, DEPTH_FIRST];
pub static OF_ALL_TO_ANY_END: Pitfalls = of_ladders![END_MUST_BE_LISTED; UNREVERSED_PATH,
    PATH_NOT_POPPED, SELF_LOOP, SINGLE_PARENT, LEVEL_REPEATS, LATE_LEVEL_MARK, DEAD_END_EXPLOSION,
    DEPTH_FIRST];

pub static MISSING_END: Pitfall = Pitfall {
    id: "missing-end",
    cause: "the end word is reached without a look in the list",
    cure: "If the end word is not listed, return at once that there is no path.",
    sign: |seen| {
        // An answer where even a free end is out of reach is just a wrong value for no path.
        let reaches_it = |probe: &Probe| probe.ignoring_obstacle() != probe.instance.expected;
        seen.fails_only(|probe| {
            probe.is_barred() && (probe.behaviour.answer().is_none() || reaches_it(probe))
        }) && seen.passes_some(|probe| probe.runs_dry())
    },
};

static END_MUST_BE_LISTED: Pitfall = Pitfall {
    id: "end-must-be-listed",
    cause: "the end word is looked for in the list, which is the rule of LeetCode 126 and not of this problem",
    cure: "Add the end word to the set before searching.",
    sign: |seen| needs_listed(seen, 1),
};

pub static BEGIN_MUST_BE_LISTED: Pitfall = Pitfall {
    id: "begin-must-be-listed",
    cause: "only listed words are expanded, but the first word need not be listed",
    cure: "Queue the first word, or add it to the graph, whether or not it is in the list.",
    sign: |seen| needs_listed(seen, 0),
};

pub static UNRESET_BUFFER: Pitfall = Pitfall {
    id: "unreset-buffer",
    cause: "a changed letter is not put back before the next position is tried",
    cure: "After trying the letters at one position, restore the word's own letter there.",
    sign: |seen| {
        // A search from both ends makes the same false steps, but meets only some of them.
        let is_stale = |last, spare| {
            seen.likeness(|probe| probe.solve(&stale_letters(probe, last, spare))) > 0.6
        };
        seen.fails_only(|probe| probe.instance.input.text(0).len() > 1)
            && last_letters(seen)
                .iter()
                .any(|&(last, before)| is_stale(last, last) || is_stale(last, before))
    },
};

pub static SHORT_ALPHABET: Pitfall = Pitfall {
    id: "short-alphabet",
    cause: "the last letter of the alphabet is never tried",
    cure: "Make the loop include it: z, or all four of A, C, G and T.",
    sign: |seen| {
        last_letters(seen).iter().any(|&(last, _)| {
            let uses =
                |probe: &Probe, state| (probe.graph.label)(state).matches(char::from(last)).count();
            let changes_it = |probe: &Probe, path: Vec<State>| {
                path.windows(2).any(|step| uses(probe, step[0]) != uses(probe, step[1]))
            };
            let needs_it = |probe: &Probe| {
                probe.graph.search().paths().take(100).any(|path| changes_it(probe, path))
            };
            seen.fails_only(|probe| probe.behaviour.answer().is_some() && needs_it(probe))
                && seen.failure_rate(needs_it) > 0.2
        })
    },
};

static GREEDY_LETTER: Pitfall = Pitfall {
    sign: |seen| is_greedy(seen, |a, b| differences(a.as_bytes(), b.as_bytes())),
    ..GREEDY_STEP
};

pub fn is_listed(probe: &Probe, argument: usize) -> bool {
    probe.instance.input.texts(2).contains(&probe.instance.input.text(argument))
}

fn needs_listed(seen: &Evidence, argument: usize) -> bool {
    seen.passes_some(|probe| probe.has_path())
        && seen.fails_only(|probe| {
            !is_listed(probe, argument) && (probe.says_no_path() || probe.crashes())
        })
        && seen.failure_rate(|probe| !is_listed(probe, argument) && probe.has_path()) > 0.5
}

/// The last letter that people try, and the one before it. Genes are spelled in several orders.
fn last_letters(seen: &Evidence) -> &'static [(u8, u8)] {
    match Alphabet::of(seen.0[0].instance.input.text(0)) {
        Alphabet::Lowercase => &[(b'z', b'y')],
        Alphabet::Genes => &[(b'T', b'G'), (b'T', b'C'), (b'G', b'C'), (b'G', b'T')],
    }
}

/// Each position is left holding `last`, or `spare` if that was its own letter and so was skipped.
fn stale_letters<'a>(probe: &Probe<'a>, last: u8, spare: u8) -> Graph<'a> {
    let label = probe.graph.label.clone();
    let states: HashMap<_, _> =
        (0..probe.graph.states).map(|state| (label(state).into_bytes(), state)).collect();
    let letters = Alphabet::of(probe.instance.input.text(0)).letters();
    probe.graph.rewired(move |state| {
        let mut buffer = label(state).into_bytes();
        let mut neighbours = Vec::new();
        for position in 0..buffer.len() {
            let own = buffer[position];
            for &letter in letters.iter().filter(|&&letter| letter != own || spare == last) {
                buffer[position] = letter;
                neighbours.extend(states.get(&buffer).filter(|next| !neighbours.contains(*next)));
            }
            buffer[position] = if own == last { spare } else { last };
        }
        neighbours
    })
}
