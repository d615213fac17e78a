//! The wrong searches whose answers follow no simpler rule, written once for every problem.

use std::collections::VecDeque;

use fastrand::Rng;
use serde_json::Value;

use super::Evidence;
use crate::model::{Graph, State};

pub const ORDERS: usize = 10;
/// Each order of neighbours, with the goal tested as it leaves the queue and as it enters.
const STYLES: usize = 2 * ORDERS;

#[derive(Clone, Copy)]
pub enum Flaw {
    /// A state is marked as it leaves the queue, so later visits overwrite its distance.
    LateMark,
    /// The level loop reads `while taken < queue.len()`.
    LevelShrinks,
    /// A stack stands where the queue should, in a search that keeps distances or counts levels.
    Stack,
    StackInLevels,
    /// Two searches take turns by state. This says who is next, from who was and how long the queues are.
    TurnsByState(fn(usize, [usize; 2]) -> usize),
}

pub fn has_flaw(evidence: &Evidence, flaw: Flaw) -> bool {
    evidence.fails_only(|probe| probe.has_path())
        && evidence.imitates(STYLES, |probe, style| {
            let style =
                Style { graph: &probe.graph, order: style / 2, tests_on_entry: style % 2 == 1 };
            let steps = match flaw {
                _ if !probe.has_path() => return probe.instance.expected.clone(),
                Flaw::TurnsByState(next_side) => style.meet(next_side),
                _ => style.search(flaw),
            };
            steps.map_or(Value::Null, |steps| probe.instance.problem.answer_kind.count(steps))
        })
}

/// A state's neighbours, in one of the orders in which a solution may meet them.
pub fn in_order(graph: &Graph, state: State, order: usize) -> Vec<State> {
    let mut neighbours = (graph.neighbours)(state);
    match order {
        // As when letters are substituted, words are compared, or patterns are looked up.
        0 => {}
        1 => neighbours.sort_unstable(),
        2 => neighbours.sort_by_cached_key(|&next| (graph.changed_letter(state, next), next)),
        3 => neighbours.reverse(),
        seed => Rng::with_seed(seed as u64).shuffle(&mut neighbours),
    }
    neighbours
}

/// Choices that do not matter to a right search, but change what a wrong one answers.
struct Style<'a> {
    graph: &'a Graph<'a>,
    order: usize,
    tests_on_entry: bool,
}

impl Style<'_> {
    /// The steps that it reports, or `None` if it takes far too long.
    fn search(&self, flaw: Flaw) -> Option<usize> {
        let Graph { states, start, goal, .. } = *self.graph;
        let (mut seen, mut distances) = (vec![false; states], vec![0; states]);
        let mut queue = VecDeque::from([start]);
        let (mut level, mut size, mut taken) = (0, 1, 0);
        let is_stack = matches!(flaw, Flaw::Stack | Flaw::StackInLevels);
        let keeps_distances = matches!(flaw, Flaw::Stack | Flaw::LateMark);
        for _ in 0..states + 5_000 {
            let state = if is_stack { queue.pop_back() } else { queue.pop_front() }?;
            let steps = if keeps_distances { distances[state] } else { level };
            if state == goal {
                return Some(steps);
            }
            seen[state] = true;
            for next in in_order(self.graph, state, self.order) {
                if next == goal && self.tests_on_entry {
                    return Some(steps + 1);
                } else if !seen[next] {
                    (seen[next], distances[next]) = (!matches!(flaw, Flaw::LateMark), steps + 1);
                    queue.push_back(next);
                }
            }
            taken += 1;
            if taken >= if let Flaw::LevelShrinks = flaw { queue.len() } else { size } {
                (level, size, taken) = (level + 1, queue.len(), 0);
            }
        }
        None
    }

    fn meet(&self, next_side: fn(usize, [usize; 2]) -> usize) -> Option<usize> {
        let Graph { states, start, goal, .. } = *self.graph;
        let mut distances = [vec![None; states], vec![None; states]];
        let mut queues = [start, goal].map(|end| VecDeque::from([(end, 0)]));
        (distances[0][start], distances[1][goal]) = (Some(0), Some(0));
        let mut side = 0;
        loop {
            let (state, steps) = queues[side].pop_front()?;
            if let Some(rest) = distances[1 - side][state] {
                return Some(steps + rest);
            }
            for next in in_order(self.graph, state, self.order) {
                if let Some(rest) = distances[1 - side][next].filter(|_| self.tests_on_entry) {
                    return Some(steps + 1 + rest);
                }
                if distances[side][next].is_none() {
                    distances[side][next] = Some(steps + 1);
                    queues[side].push_back((next, steps + 1));
                }
            }
            side = next_side(side, queues.each_ref().map(VecDeque::len));
        }
    }
}
