//! Words as a graph, and what makes a ladder.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::ops::Range;
use std::rc::Rc;

use crate::model::{Graph, Input, State, StateKind};
use crate::problem::PathChecker;
use crate::text::{clip, plural};

#[derive(Clone, Copy, PartialEq)]
pub enum Alphabet {
    Lowercase,
    Genes,
}

impl Alphabet {
    pub fn of(word: &str) -> Alphabet {
        if Alphabet::Genes.spells(word) { Alphabet::Genes } else { Alphabet::Lowercase }
    }

    pub fn letters(self) -> &'static [u8] {
        match self {
            Alphabet::Lowercase => b"abcdefghijklmnopqrstuvwxyz",
            Alphabet::Genes => b"ACGT",
        }
    }

    pub fn spells(self, word: &str) -> bool {
        word.bytes().all(|letter| match self {
            Alphabet::Lowercase => letter.is_ascii_lowercase(),
            Alphabet::Genes => matches!(letter, b'A' | b'C' | b'G' | b'T'),
        })
    }
}

impl fmt::Display for Alphabet {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(if *self == Alphabet::Genes { "A, C, G and T" } else { "a–z" })
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum End {
    MustBeListed,
    Free,
}

pub fn graph(input: &Input, rule: End) -> Graph<'_> {
    let (begin, end, list) = (input.text(0), input.text(1), input.texts(2));
    let is_blocked_by_rule = rule == End::MustBeListed && begin != end && !list.contains(&end);

    let mut states = HashMap::with_capacity(list.len() + 2);
    let mut words = list;
    words.extend([begin, end]);
    words.retain(|&word| {
        let next = states.len();
        *states.entry(word).or_insert(next) == next
    });
    let mut edges = vec![Vec::new(); words.len()];
    link(&words, &mut Vec::from_iter(0..words.len()), 0..begin.len(), &mut edges);

    Graph {
        states: words.len(),
        start: states[begin],
        goal: states[end],
        neighbours: Rc::new(move |state| edges[state].clone()),
        price: None,
        label: Rc::new(move |state| words[state].to_owned()),
        obstacle: is_blocked_by_rule.then(|| format!("{} is not in the list", clip(end, 40))),
        state_kind: StateKind::Spelling {
            noun: if Alphabet::of(begin) == Alphabet::Genes { "gene" } else { "word" },
        },
    }
}

/// Adds the edges between the words in `group`, which are equal outside `span`.
///
/// Two words that differ in one letter are equal in the other half of the span. Halving the span
/// takes nearly linear time for any number and length of words. No solution uses this method, so
/// they cannot share a bug with it.
fn link(words: &[&str], group: &mut [State], span: Range<usize>, edges: &mut [Vec<State>]) {
    let part = |state: State, span: &Range<usize>| words[state].as_bytes()[span.clone()].iter();
    if group.len() < 2 {
        return;
    }
    if span.len() == 1 {
        group.sort_unstable_by_key(|&state| words[state].as_bytes()[span.start]);
        for &state in group.iter() {
            edges[state].extend(group.iter().filter(|&&other| other != state));
        }
        return;
    }
    let middle = span.start + span.len() / 2;
    let (left, right) = (span.start..middle, middle..span.end);
    for (differing, alike) in [(&left, &right), (&right, &left)] {
        group.sort_unstable_by(|&a, &b| part(a, alike).cmp(part(b, alike)));
        for subgroup in group.chunk_by_mut(|&a, &b| part(a, alike).eq(part(b, alike))) {
            link(words, subgroup, differing.clone(), edges);
        }
    }
}

pub fn is_listed(input: &Input, argument: usize) -> bool {
    input.texts(2).contains(&input.text(argument))
}

pub fn differences(a: &[u8], b: &[u8]) -> usize {
    a.iter().zip(b).filter(|(a, b)| a != b).count()
}

pub fn ladder_checker(input: &Input, rule: End) -> PathChecker<'_> {
    let (begin, end) = (input.text(0), input.text(1));
    let mut listed: HashSet<&str> = input.texts(2).into_iter().collect();
    listed.extend((rule == End::Free).then_some(end));
    let show = |word: &str| if word.is_empty() { "\"\"".into() } else { clip(word, 40) };

    Box::new(move |ladder| {
        match (ladder.first(), ladder.last()) {
            (Some(&first), _) if first != begin => {
                return Err(format!("it begins with {}, not {}", show(first), show(begin)));
            }
            (_, Some(&last)) if last != end => {
                return Err(format!("it ends with {}, not {}", show(last), show(end)));
            }
            (None, _) => return Err("it is empty".into()),
            _ if begin == end && ladder.len() > 1 => {
                return Err("equal ends make a ladder of one word".into());
            }
            _ => {}
        }
        for (step, (&from, &to)) in (1..).zip(ladder.iter().zip(&ladder[1..])) {
            let change = match differences(from.as_bytes(), to.as_bytes()) {
                _ if from.len() != to.len() => "the length".into(),
                1 if listed.contains(to) => continue,
                1 => return Err(format!("{} is not in the list", show(to))),
                0 => "nothing".into(),
                2 => "two letters".into(),
                many => plural(many, "letter"),
            };
            return Err(format!("step {step}, {} → {}, changes {change}", show(from), show(to)));
        }
        Ok(())
    })
}
