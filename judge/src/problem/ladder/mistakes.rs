//! The mistakes that are particular to word ladders.

use std::collections::HashMap;

use serde_json::Value;

use super::words::Alphabet;
use crate::model::value::items;
use crate::model::{AnswerKind, Graph, State};
use crate::problem::pitfall::common::*;
use crate::problem::pitfall::search::{Flaw, flawed, walk_every_prefix};
use crate::problem::pitfall::{Behaviour, Pitfall, Probe};

type Pitfalls = &'static [&'static Pitfall];

pub static OF_ONE: Pitfalls = &[
    &START_EQUALS_END,
    &UNRESET_BUFFER,
    &BEGIN_MUST_BE_LISTED,
    &SHORT_ALPHABET,
    &NO_VISITED_SET,
    &LATE_VISITED_MARK,
    &MISSING_END,
    &UNREVERSED_PATH,
    &SELF_LOOP,
];
pub static OF_ALL: Pitfalls = &[
    &START_EQUALS_END,
    &UNRESET_BUFFER,
    &BEGIN_MUST_BE_LISTED,
    &SHORT_ALPHABET,
    &NO_VISITED_SET,
    &LATE_VISITED_MARK,
    &MISSING_END,
    &UNREVERSED_PATH,
    &SELF_LOOP,
    &SINGLE_PARENT,
    &DEAD_END_EXPLOSION,
    &DEPTH_FIRST,
];
pub static OF_ALL_TO_ANY_END: Pitfalls = &[
    &START_EQUALS_END,
    &UNRESET_BUFFER,
    &BEGIN_MUST_BE_LISTED,
    &SHORT_ALPHABET,
    &NO_VISITED_SET,
    &LATE_VISITED_MARK,
    &END_MUST_BE_LISTED,
    &UNREVERSED_PATH,
    &SELF_LOOP,
    &SINGLE_PARENT,
    &DEAD_END_EXPLOSION,
    &DEPTH_FIRST,
];
pub static OF_LENGTH: Pitfalls = &[
    &START_EQUALS_END,
    &UNRESET_BUFFER,
    &BEGIN_MUST_BE_LISTED,
    &SHORT_ALPHABET,
    &NO_VISITED_SET,
    &LATE_VISITED_MARK,
    &MISSING_END,
    &COUNTS_STEPS,
    &DEPTH_FIRST,
    &LEVEL_SIZE_REREAD,
    &PER_NODE_BIDIRECTIONAL,
];

static MISSING_END: Pitfall = Pitfall {
    id: "missing-end",
    cause: "the end word is reached without a look in the list",
    cure: "Return at once if the end word is not listed.",
    wrong: |probe| vec![probe.ignores_obstacle()],
    symptom: Some(|probe, _| probe.graph.obstacle.is_some()),
};

static END_MUST_BE_LISTED: Pitfall = Pitfall {
    id: "end-must-be-listed",
    cause: "the end word is looked for in the list, which is the rule of LeetCode 126 and not of this problem",
    cure: "Add the end word to the set before searching.",
    wrong: |probe| vec![probe.when(!is_listed(probe, 1), probe.finds_nothing())],
    symptom: Some(|probe, _| !is_listed(probe, 1)),
};

static BEGIN_MUST_BE_LISTED: Pitfall = Pitfall {
    id: "begin-must-be-listed",
    cause: "only listed words are expanded, but the first word need not be listed",
    cure: "Queue the first word, or add it to the graph, whether or not it is in the list.",
    wrong: |probe| {
        [probe.finds_nothing(), Behaviour::Panics]
            .map(|way| probe.when(!is_listed(probe, 0), way))
            .into()
    },
    symptom: Some(|probe, behaviour| {
        !is_listed(probe, 0) && [probe.finds_nothing(), Behaviour::Panics].contains(behaviour)
    }),
};

static UNRESET_BUFFER: Pitfall = Pitfall {
    id: "unreset-buffer",
    cause: "a changed letter is not put back before the next position is tried",
    cure: "After trying the letters at one position, restore the word's own letter there.",
    wrong: |probe| {
        let stale = |(last, before)| {
            [last, before].map(|spare| probe.solve(&stale_letters(probe, last, spare)))
        };
        last_letters(probe).into_iter().flat_map(stale).collect()
    },
    symptom: None,
};

static SHORT_ALPHABET: Pitfall = Pitfall {
    id: "short-alphabet",
    cause: "the last letter of the alphabet is never tried",
    cure: "Include it: `b'a'..=b'z'`, not `b'a'..b'z'`, and all four of A, C, G and T.",
    wrong: |probe| {
        let uses =
            |state, letter| (probe.graph.label)(state).bytes().filter(|&own| own == letter).count();
        let never = |last| {
            // A search from the end stumbles on the same steps, taken the other way.
            let forwards =
                probe.graph.restricted(move |from, to| uses(to, last) <= uses(from, last));
            let backwards =
                probe.graph.restricted(move |from, to| uses(from, last) <= uses(to, last));
            [probe.solve(&forwards), probe.solve(&backwards)]
        };
        let mut lasts: Vec<u8> = last_letters(probe).iter().map(|&(last, _)| last).collect();
        lasts.dedup();
        lasts.into_iter().flat_map(never).collect()
    },
    symptom: Some(|probe, behaviour| {
        let last = char::from(last_letters(probe)[0].0);
        let needs_last = |path: Vec<State>| {
            let positions = |state| {
                Vec::from_iter((probe.graph.label)(state).match_indices(last).map(|at| at.0))
            };
            path.windows(2).any(|step| positions(step[0]) != positions(step[1]))
        };
        matches!(behaviour, Behaviour::Answers(_))
            && probe.graph.search().paths().take(100).any(needs_last)
    }),
};

static SELF_LOOP: Pitfall = Pitfall {
    id: "self-loop",
    cause: "the first word is not marked, so it gets a parent and the walk back never ends",
    cure: "Mark the first word before the search, and stop the walk back on reaching it.",
    wrong: |probe| vec![probe.when(is_listed(probe, 0) && probe.has_path(), Behaviour::Stuck)],
    symptom: Some(|probe, behaviour| {
        is_listed(probe, 0) && probe.has_path() && *behaviour == Behaviour::Stuck
    }),
};

static UNREVERSED_PATH: Pitfall = Pitfall {
    id: "unreversed-path",
    cause: "the ladder is returned as the walk back found it, end first",
    cure: "Reverse it.",
    wrong: |probe| {
        let reversed = |ladder: &Value| items(ladder).iter().rev().cloned().collect();
        vec![Behaviour::Answers(match probe.answer_kind {
            AnswerKind::AnyPath => reversed(probe.expected),
            _ => items(probe.expected).iter().map(reversed).collect(),
        })]
    },
    symptom: Some(|probe, behaviour| {
        let Behaviour::Answers(answer) = behaviour else { return false };
        let ladder = if answer[0].is_array() { &answer[0] } else { answer };
        ladder[0] == probe.input.text(1) && items(ladder).last() == Some(&probe.input.0[0])
    }),
};

static SINGLE_PARENT: Pitfall = Pitfall {
    id: "single-parent",
    cause: "only the first way into a word is kept, so ladders that share a word are lost",
    cure: "Keep every predecessor from the level before, and strike words off only when the level is done.",
    wrong: |probe| flawed(probe, &[Flaw::SingleParent]),
    symptom: Some(|probe, behaviour| {
        let Behaviour::Answers(answer) = behaviour else { return false };
        let (given, all) = (items(answer), items(probe.expected));
        (1..all.len()).contains(&given.len()) && given.iter().all(|ladder| all.contains(ladder))
    }),
};

pub static DEAD_END_EXPLOSION: Pitfall = Pitfall {
    id: "dead-end-explosion",
    cause: "every shortest prefix is walked, though exponentially many may lead nowhere",
    cure: "Keep predecessors, not paths, and walk them from the end opposite to where the search began.",
    wrong: |probe| {
        let (start, goal) = (probe.graph.start, probe.graph.goal);
        vec![walk_every_prefix(probe, start, goal), walk_every_prefix(probe, goal, start)]
    },
    symptom: Some(|probe, behaviour| {
        let explodes = |&(from, to)| walk_every_prefix(probe, from, to) == Behaviour::Stuck;
        let (start, goal) = (probe.graph.start, probe.graph.goal);
        *behaviour == Behaviour::Stuck && [(start, goal), (goal, start)].iter().any(explodes)
    }),
};

fn is_listed(probe: &Probe, argument: usize) -> bool {
    probe.input.texts(2).contains(&probe.input.text(argument))
}

/// The last letter that people try, and the one before it. Genes are spelled in several orders.
fn last_letters(probe: &Probe) -> Vec<(u8, u8)> {
    match Alphabet::of(probe.input.text(0)) {
        Alphabet::Lowercase => vec![(b'z', b'y')],
        Alphabet::Genes => vec![(b'T', b'G'), (b'T', b'C'), (b'G', b'C'), (b'G', b'T')],
    }
}

/// Each position is left holding `last`, or `spare` if that was its own letter and so was skipped.
fn stale_letters<'a>(probe: &Probe<'a>, last: u8, spare: u8) -> Graph<'a> {
    let label = probe.graph.label.clone();
    let states: HashMap<_, _> =
        (0..probe.graph.states).map(|state| (label(state).into_bytes(), state)).collect();
    let letters = Alphabet::of(probe.input.text(0)).letters();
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
