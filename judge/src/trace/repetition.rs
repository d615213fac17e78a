//! Finding the point from which an endless loop only repeats the same steps with the same values.

use std::collections::HashMap;

use super::change::is_cut;
use super::{End, Step, StepKind};

/// A longer cycle would not fit the screen even once.
const MAX_ROUNDS: usize = 20;
/// The same steps must be seen at least this many times.
const MIN_REPEATS: usize = 3;

pub struct Repetition {
    /// The line of the loop.
    pub line: usize,
    /// How many of its rounds repeat.
    pub rounds: usize,
    /// Those rounds end for the first time after this many steps.
    pub end: usize,
    /// Whether each variable keeps one value in them.
    pub is_unchanging: bool,
}

pub fn find(steps: &[Step], end: &End) -> Option<Repetition> {
    let &End::Endless(line) = end else { return None };
    let is_round = |&at: &usize| {
        (steps[at].kind, steps[at].line, steps[at].is_resumed) == (StepKind::Iteration, line, false)
    };
    let starts = Vec::from_iter((0..steps.len()).filter(is_round));
    // The last round was cut, so it is left out.
    let rounds = Vec::from_iter(starts.windows(2).map(|pair| &steps[pair[0]..pair[1]]));
    let cut_round = &steps[*starts.last()?..steps.len() - 1];
    (1..=MAX_ROUNDS).find_map(|length| {
        let repeats = |&at: &usize| are_same(rounds[at], rounds[at - length]);
        let repeated = (length..rounds.len()).rev().take_while(repeats).count();
        // A few equal rounds may be a part of a longer cycle.
        if repeated < (MIN_REPEATS * length).max(MAX_ROUNDS) {
            return None;
        }
        let last_rounds = &rounds[rounds.len() - length..];
        are_same(cut_round, last_rounds[0].get(..cut_round.len())?).then(|| Repetition {
            line,
            rounds: length,
            end: starts[rounds.len() - repeated],
            is_unchanging: length == 1 && is_unchanging(last_rounds[0]),
        })
    })
}

/// A value that is too long to print whole may differ where it is cut.
fn are_same(one: &[Step], other: &[Step]) -> bool {
    fn values(step: &Step) -> impl Iterator<Item = &String> {
        let changes = step.changes.iter().flat_map(|own| [&own.name, &own.new]);
        changes.chain(&step.returned).chain(step.operands.iter().map(|(_, value)| value))
    }
    let is_same = |(one, other): (&Step, &Step)| {
        (one.probe, one.depth) == (other.probe, other.depth)
            && values(one).eq(values(other))
            && one.too_long.is_empty()
            && !values(one).any(|value| is_cut(value))
    };
    one.len() == other.len() && one.iter().zip(other).all(is_same)
}

fn is_unchanging(round: &[Step]) -> bool {
    let mut values = HashMap::new();
    round.iter().flat_map(|step| &step.changes).all(|change| {
        let first = *values.entry(&change.name).or_insert(&change.new);
        *first == change.new && change.old.as_ref().is_none_or(|old| old == first)
    })
}
