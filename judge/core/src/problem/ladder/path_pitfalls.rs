//! The mistakes in problems that return ladders, and not only their length.

use std::collections::HashSet;

use serde_json::Value;

use super::words::{differences, is_listed};
use crate::model::value::{items, texts};
use crate::problem::pitfall::common::{LATE_VISITED_MARK, explodes};
use crate::problem::pitfall::{MAX_TINY_STATES, Pitfall, Probe};

pub static UNREVERSED_PATH: Pitfall = Pitfall {
    id: "unreversed-path",
    cause: "the ladder is built from the end word back to the first word, and is returned in that order",
    fix: "Reverse it before you return it.",
    example: r#"17.22 `"a" "b" ["b"]` gives `["b","a"]`"#,
    detector: |evidence| {
        evidence.fails_only(|probe| {
            let turned = |ladder: Vec<&str>| ladder.into_iter().rev().collect::<Value>();
            let ladders: Value = ladders(probe.answer()).into_iter().map(turned).collect();
            !items(&ladders).is_empty() && probe.are_all_paths(&ladders)
        })
    },
};

pub static PATH_NOT_POPPED: Pitfall = Pitfall {
    id: "path-not-popped",
    cause: "when the search backtracks from a word, that word stays in the path",
    fix: "Remove each word from the path when you backtrack from it, whatever you found there.",
    example: "17.22 `path-not-popped`",
    detector: |evidence| {
        let wanders = |probe: &Probe| {
            let ladders = ladders(probe.answer());
            let is_walk =
                |ladder: &Vec<&str>| is_walk(ladder.iter()) || is_walk(ladder.iter().rev());
            let ends = [0, 1].map(|end| probe.instance.input.text(end));
            let has_ends =
                |ladder: &Vec<&str>| ladder.starts_with(&ends[..1]) && ladder.ends_with(&ends[1..]);
            !ladders.is_empty() && ladders.iter().all(|ladder| has_ends(ladder) && is_walk(ladder))
        };
        let jumps = |ladder: &Vec<&str>| ladder.windows(2).any(|step| !is_step(step[0], step[1]));
        evidence.passes_some(|probe| probe.has_path())
            && evidence.fails_only(|probe| probe.exceeds_limit() || wanders(probe))
            && evidence.fails_some(|probe| {
                ladders(probe.answer()).iter().any(|ladder| jumps(ladder) && ladder[0] != ladder[1])
            })
    },
};

pub static SELF_LOOP: Pitfall = Pitfall {
    id: "self-loop",
    cause: "the first word is not marked as visited, so it gets a parent, and following the parents never ends",
    fix: "Mark the first word as visited before the search. When you follow the parents, stop at the first word.",
    example: r#"17.22 `"a" "b" ["a","b"]` never ends"#,
    detector: |evidence| {
        evidence.fails_only(|probe| {
            probe.exceeds_limit() && probe.has_path() && is_listed(&probe.instance.input, 0)
        }) && evidence.fails_some(|probe| probe.instance.reached <= MAX_TINY_STATES)
            && evidence.passes_some(|probe| probe.has_path())
    },
};

pub static SINGLE_PARENT: Pitfall = Pitfall {
    id: "single-parent",
    cause: "each word keeps only its first parent, so ladders that share a word are lost",
    fix: "Keep every parent from the previous level. Finish the whole level first. Then remove its words from the set, and only then stop.",
    example: r#"126 `"yy" "aa" ["aa","ya","ay"]` gives one of the two ladders"#,
    detector: |evidence| {
        evidence.fails_only(|probe| {
            let (given, all) = (distinct(probe.answer()), distinct(&probe.instance.expected));
            let has_repeats = given.len() < items(probe.answer()).len();
            !given.is_empty() && !has_repeats && given.len() < all.len() && given.is_subset(&all)
        }) && evidence.fails_some(|probe| items(&probe.instance.expected).len() == 2)
    },
};

pub static LEVEL_REPEATS: Pitfall = Pitfall {
    id: "level-repeats",
    cause: "a word is added to a level once for each of its parents, so the same ladder is returned several times",
    fix: "Still record every parent, but add each word to the next level only once.",
    example: "126 `level-repeats` gives each ladder twice",
    detector: |evidence| {
        let repeats = |probe: &Probe| {
            let all = distinct(&probe.instance.expected);
            all.len() > 1 && distinct(probe.answer()) == all
        };
        evidence.fails_some(repeats)
            && evidence.fails_only(|probe| probe.exceeds_limit() || repeats(probe))
    },
};

/// The usual fix, which marks a word when it enters the queue, would lose ladders here.
pub static LATE_LEVEL_MARK: Pitfall = Pitfall {
    cause: "a word is marked as visited only when it is expanded, so a step between two words of one level makes a longer ladder",
    fix: "Mark all the words of a level as visited before you expand any of them. Add each word to the next level only once.",
    example: "126 `late-visited-mark`",
    detector: |evidence| {
        let steps_within_a_level = |probe: &Probe| {
            let has_step = |level: &Vec<usize>| {
                level.iter().any(|&word| {
                    (probe.graph.neighbours)(word).iter().any(|next| level.contains(next))
                })
            };
            probe.graph.search().levels.iter().any(has_step)
        };
        let adds_longer = |probe: &Probe| {
            distinct(probe.answer()).is_superset(&distinct(&probe.instance.expected))
                && probe.are_all_paths(probe.answer())
                && !probe.says_no_path()
        };
        let is_longer =
            |probe: &Probe| distinct(probe.answer()).len() > items(&probe.instance.expected).len();
        evidence.fails_some(is_longer)
            && evidence.fails_only(|probe| {
                probe.exceeds_limit()
                    || adds_longer(probe) && (!is_longer(probe) || steps_within_a_level(probe))
            })
    },
    ..LATE_VISITED_MARK
};

pub static DEAD_END_EXPLOSION: Pitfall = Pitfall {
    id: "dead-end-explosion",
    cause: "the search follows every shortest path from one end, and exponentially many of them may never reach the other end",
    fix: "Store each word's parents instead of whole paths, and keep each word once in its level. When you list the ladders, remember each word that led to no ladder, and never visit it again.",
    example: "126 `dead-ends-at-the-start` never ends",
    detector: explodes,
};

/// The one ladder of an answer, or all of them.
fn ladders(answer: &Value) -> Vec<Vec<&str>> {
    match answer[0] {
        Value::String(_) => vec![texts(answer)],
        _ => items(answer).iter().map(texts).collect(),
    }
}

fn distinct(answer: &Value) -> HashSet<Vec<&str>> {
    ladders(answer).into_iter().collect()
}

fn is_step(from: &str, to: &str) -> bool {
    differences(from.as_bytes(), to.as_bytes()) == 1
}

/// Whether a depth-first search with backtracking could visit the words in this order.
fn is_walk<'a>(mut words: impl Iterator<Item = &'a &'a str>) -> bool {
    let mut path = Vec::from_iter(words.next());
    words.all(|word| {
        while path.pop_if(|last| !is_step(last, word)).is_some() {}
        path.push(word);
        path.len() > 1
    })
}
