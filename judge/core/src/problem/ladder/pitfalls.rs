//! The mistakes that are common to all word ladders, and the list of pitfalls for each problem.

use std::collections::HashMap;

use super::path_pitfalls::*;
use super::shrinking_level::LEVEL_SIZE_REREAD_FOR_ALL;
use super::words::{Alphabet, differences, is_listed};
use crate::model::Graph;
use crate::problem::pitfall::{Evidence, Pitfall, Probe, common::*};

/// A search that finds this many paths of two steps or more works when its end words are listed.
const MIN_PATHS_FOUND: usize = 10;

type Pitfalls = &'static [&'static Pitfall];

/// The list for one problem: the pitfall for its rule about the end word, the common ones, and then
/// its own.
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
            $(&$own),+
        ]
    };
}

/// With only ten genes, no search that ends can be slow.
pub static OF_GENES: Pitfalls = of_ladders![MISSING_END; COUNTS_STEPS, COUNTS_PER_STATE,
    LEVEL_SIZE_REREAD, LATE_VISITED_MARK, PER_NODE_BIDIRECTIONAL, DEPTH_FIRST];
pub static OF_LENGTH: Pitfalls = of_ladders![MISSING_END; UNMARKS_ON_BACKTRACK, COUNTS_STEPS,
    COUNTS_PER_STATE, LEVEL_SIZE_REREAD, LATE_VISITED_MARK, PER_NODE_BIDIRECTIONAL, DEPTH_FIRST,
    LIST_SCAN];
pub static OF_ONE: Pitfalls = of_ladders![MISSING_END; UNMARKS_ON_BACKTRACK, UNREVERSED_PATH,
    PATH_NOT_POPPED, SELF_LOOP, LATE_VISITED_MARK, LIST_SCAN];
/// With only 500 words, a list scan is not slow.
pub static OF_ALL: Pitfalls = of_ladders![MISSING_END; LEVEL_SIZE_REREAD_FOR_ALL,
    UNMARKS_ON_BACKTRACK, UNREVERSED_PATH, PATH_NOT_POPPED, SELF_LOOP, SINGLE_PARENT, LEVEL_REPEATS,
    LATE_LEVEL_MARK, DEAD_END_EXPLOSION, DEPTH_FIRST_BY_DETOURS];
pub static OF_ALL_TO_ANY_END: Pitfalls = of_ladders![END_MUST_BE_LISTED; UNMARKS_ON_BACKTRACK,
    UNREVERSED_PATH, PATH_NOT_POPPED, SELF_LOOP, SINGLE_PARENT, LEVEL_REPEATS, LATE_LEVEL_MARK,
    DEAD_END_EXPLOSION, DEPTH_FIRST_BY_DETOURS, LIST_SCAN];

pub static MISSING_END: Pitfall = Pitfall {
    id: "missing-end",
    cause: "the search accepts the end word without checking that it is in the list",
    fix: "If the end word is not in the list, return at once that there is no path.",
    example: r#"127 `"a" "b" ["c"]` gives 2 instead of 0"#,
    detector: |evidence| {
        // If the end cannot be reached even when it need not be listed, the bug is a wrong value
        // for no path.
        let is_its_failure = |probe: &Probe| {
            probe.is_blocked_by_rule()
                && (probe.behaviour.answer().is_none() || probe.is_connected())
        };
        evidence.fails_only(is_its_failure) && evidence.passes_some(|probe| probe.is_unreachable())
            || ignores_the_rule(evidence)
    },
};

static END_MUST_BE_LISTED: Pitfall = Pitfall {
    id: "end-must-be-listed",
    cause: "the search requires the end word to be in the list. That is the rule of LeetCode 126, but not of this problem",
    fix: "Add the end word to the set before you search.",
    example: r#"lint121 `"a" "b" []` gives no ladder"#,
    detector: |evidence| needs_listed(evidence, 1),
};

pub static BEGIN_MUST_BE_LISTED: Pitfall = Pitfall {
    id: "begin-must-be-listed",
    cause: "the search expands only words that are in the list, but the first word may not be in the list",
    fix: "Always add the first word to the queue or the graph, even if it is not in the list.",
    example: r#"127 `"a" "b" ["b"]` gives 0 instead of 2"#,
    detector: |evidence| needs_listed(evidence, 0),
};

pub static UNRESET_BUFFER: Pitfall = Pitfall {
    id: "unreset-buffer",
    cause: "a changed letter is not put back before the next position is tried",
    fix: "After you have tried all letters at one position, restore the original letter there.",
    example: r#"127 `"ab" "za" ["za"]` gives 2 instead of 0"#,
    detector: |evidence| {
        let alphabet = Alphabet::of(evidence.probes[0].instance.input.text(0)).letters();
        last_letters(evidence).iter().any(|&(last, before)| {
            let has_stale_letters = |letters: &[u8], last, next_to_last| {
                evidence.searches(|probe| stale_letters(probe, letters.into(), last, next_to_last))
            };
            let short_alphabet =
                Vec::from_iter(alphabet.iter().copied().filter(|&letter| letter != last));
            has_stale_letters(alphabet, last, last)
                || has_stale_letters(alphabet, last, before)
                || evidence.allows_second_fault
                    && has_stale_letters(&short_alphabet, before, before)
        })
    },
};

pub static SHORT_ALPHABET: Pitfall = Pitfall {
    id: "short-alphabet",
    cause: "the last letter of the alphabet is never tried",
    fix: "Make the loop include it: z for words, and all four of A, C, G and T for genes.",
    example: r#"127 `"a" "z" ["z"]` gives 0 instead of 2"#,
    detector: |evidence| {
        // A search from the start cannot add that letter, a search from the end cannot remove it,
        // and a bidirectional search can do neither.
        let ways: [fn(&usize, &usize) -> bool; 3] = [usize::ge, usize::le, usize::eq];
        last_letters(evidence).iter().any(|&(last, _)| {
            ways.into_iter().any(|is_allowed| {
                evidence.searches(|probe| {
                    let label = probe.graph.label.clone();
                    let uses = move |state| label(state).matches(char::from(last)).count();
                    probe.graph.restricted(move |from, to| is_allowed(&uses(from), &uses(to)))
                })
            })
        })
    },
};

static GREEDY_LETTER: Pitfall = Pitfall {
    detector: |evidence| is_greedy(evidence, |a, b| differences(a.as_bytes(), b.as_bytes())),
    ..GREEDY_STEP
};

fn needs_listed(evidence: &Evidence, argument: usize) -> bool {
    let is_unlisted = |probe: &Probe| !is_listed(&probe.instance.input, argument);
    let gives_up = |probe: &Probe| is_unlisted(probe) && (probe.says_no_path() || probe.crashes());
    let needs_search = |probe: &Probe| is_unlisted(probe) && probe.is_far();
    let has_no_other_failure = if evidence.allows_second_fault {
        let finds_path =
            |probe: &&&Probe| probe.is_far() && !probe.says_no_path() && !probe.crashes();
        evidence.fails_several(needs_search)
            && evidence.fails_only(|probe| !needs_search(probe) || gives_up(probe))
            && evidence.probes.iter().filter(finds_path).count() >= MIN_PATHS_FOUND
    } else {
        evidence.passes_some(|probe| probe.is_far()) && evidence.fails_only(gives_up)
    };
    has_no_other_failure && evidence.fails_every(needs_search)
}

/// The last letter that people try, and the one before it. Genes are spelled in several orders.
fn last_letters(evidence: &Evidence) -> &'static [(u8, u8)] {
    match Alphabet::of(evidence.probes[0].instance.input.text(0)) {
        Alphabet::Lowercase => &[(b'z', b'y')],
        Alphabet::Genes => &[(b'T', b'G'), (b'T', b'C'), (b'G', b'C'), (b'G', b'T')],
    }
}

/// The graph that a search sees if each position keeps the letter `last`. If the word's own letter
/// is `last` and is skipped, the position keeps `next_to_last`.
fn stale_letters<'a>(probe: &Probe<'a>, letters: Vec<u8>, last: u8, next_to_last: u8) -> Graph<'a> {
    let label = probe.graph.label.clone();
    let states: HashMap<_, _> =
        (0..probe.graph.states).map(|state| (label(state).into_bytes(), state)).collect();
    probe.graph.rewired(move |state| {
        let mut buffer = label(state).into_bytes();
        let mut neighbours = Vec::new();
        for position in 0..buffer.len() {
            let own = buffer[position];
            for &letter in letters.iter().filter(|&&letter| letter != own || next_to_last == last) {
                buffer[position] = letter;
                neighbours.extend(states.get(&buffer).filter(|next| !neighbours.contains(*next)));
            }
            buffer[position] = if own == last { next_to_last } else { last };
        }
        neighbours
    })
}
