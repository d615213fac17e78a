//! The wrong searches, written once for every problem.

use std::collections::VecDeque;

use super::{Behaviour, Probe};
use crate::model::graph::paths_back;
use crate::model::{AnswerKind, Graph, State};

#[derive(Clone, Copy, PartialEq)]
pub enum Flaw {
    /// A state is marked as it leaves the queue, so later visits overwrite what it remembers.
    LateMark,
    /// A state is marked when its level begins, and is queued once for each parent until then.
    MarkByLevel,
    NoMark,
    RecursionWithNoMark,
    SingleParent,
    /// The level loop reads `while taken < queue.len()`.
    LevelShrinks,
    /// The level loop reads `while !queue.is_empty()`.
    LevelNeverEnds,
    /// A stack stands where the queue should.
    Stack,
    /// The same, in a search that counts levels and remembers no distances.
    StackInLevels,
    /// A stack whose states are marked as they leave it, which is what a recursion does.
    Recursion,
}

impl Flaw {
    /// Each style costs a search, and one that gets stuck burns all its fuel, so some flaws get few.
    fn is_worth_trying_in(self, Style { order, goal_test_on_entry }: Style) -> bool {
        let is_usual = matches!(order, Order::Natural | Order::Listed);
        match self {
            Flaw::NoMark | Flaw::MarkByLevel => order == Order::Natural && goal_test_on_entry,
            Flaw::RecursionWithNoMark => is_usual && !goal_test_on_entry,
            Flaw::LateMark | Flaw::StackInLevels => is_usual,
            _ => true,
        }
    }
}

/// Choices that do not matter to a right search, but change what a wrong one answers.
#[derive(Clone, Copy)]
struct Style {
    order: Order,
    goal_test_on_entry: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Order {
    /// As when letters are substituted.
    Natural,
    /// As when words are compared in pairs.
    Listed,
    /// As when words are kept under patterns such as `h*t`.
    PositionThenListed,
    Backwards,
}

impl Style {
    fn all() -> impl Iterator<Item = Style> {
        let both =
            |order| [false, true].map(|goal_test_on_entry| Style { order, goal_test_on_entry });
        [Order::Natural, Order::Listed, Order::PositionThenListed, Order::Backwards]
            .into_iter()
            .flat_map(both)
    }

    fn in_order(self, probe: &Probe, state: State, mut neighbours: Vec<State>) -> Vec<State> {
        match self.order {
            Order::Natural => {}
            Order::Backwards => neighbours.reverse(),
            Order::Listed => neighbours.sort_unstable(),
            Order::PositionThenListed => neighbours
                .sort_by_cached_key(|&next| (probe.graph.changed_letter(state, next), next)),
        }
        neighbours
    }
}

/// A breadth-first search with each of these flaws, in several styles.
pub fn flawed(probe: &Probe, flaws: &[Flaw]) -> Vec<Behaviour> {
    let styled = |&flaw: &Flaw| {
        let styles = Style::all().filter(move |style| flaw.is_worth_trying_in(*style));
        styles.map(move |style| search(probe, flaw, style))
    };
    flaws.iter().flat_map(styled).collect()
}

fn search(probe: &Probe, flaw: Flaw, style: Style) -> Behaviour {
    let graph = &probe.graph;
    let all_paths = matches!(probe.answer_kind, AnswerKind::AllShortestPaths);
    let is_recursion = matches!(flaw, Flaw::Recursion | Flaw::RecursionWithNoMark);
    let is_stack = is_recursion || matches!(flaw, Flaw::Stack | Flaw::StackInLevels);
    let marks = !matches!(flaw, Flaw::NoMark | Flaw::RecursionWithNoMark);
    let marks_on_entry =
        marks && !is_recursion && !matches!(flaw, Flaw::LateMark | Flaw::MarkByLevel);
    let mut seen = vec![false; graph.states];
    let mut parents = vec![Vec::new(); graph.states];
    let mut queue = VecDeque::from_iter(graph.obstacle.is_none().then_some(graph.start));
    let (mut level, mut fuel) = (0, probe.fuel);

    let steps = 'search: loop {
        let (size, mut taken) = (queue.len(), 0);
        if size == 0 {
            return probe.finds_nothing();
        }
        if flaw == Flaw::MarkByLevel {
            queue.iter().for_each(|&state| seen[state] = true);
        }
        while let Some(state) = if is_stack { queue.pop_back() } else { queue.pop_front() } {
            if state == graph.goal {
                break 'search level;
            }
            if is_recursion && seen[state] {
                continue;
            }
            seen[state] = marks;
            let mut neighbours = (graph.neighbours)(state);
            let Some(left) = fuel.checked_sub(neighbours.len()) else { return Behaviour::Stuck };
            fuel = left;
            neighbours.retain(|&next| !seen[next]);
            let mut neighbours = style.in_order(probe, state, neighbours);
            if is_recursion {
                neighbours.reverse();
            }
            for next in neighbours {
                seen[next] = marks_on_entry;
                if !all_paths {
                    parents[next].clear();
                }
                parents[next].push(state);
                if next == graph.goal && style.goal_test_on_entry && !all_paths {
                    break 'search level + 1;
                }
                queue.push_back(next);
            }
            taken += 1;
            match flaw {
                Flaw::LevelShrinks if taken < queue.len() => {}
                Flaw::LevelShrinks => break,
                Flaw::LevelNeverEnds => {}
                _ if taken == size => break,
                _ => {}
            }
        }
        level += 1;
    };

    match (flaw, probe.answer_kind) {
        // Without marks the parents mean nothing, and the fault to show is that it may never end.
        _ if !marks => Behaviour::Answers(probe.expected.clone()),
        (
            Flaw::LevelShrinks | Flaw::LevelNeverEnds | Flaw::StackInLevels,
            AnswerKind::Count { of_steps, .. },
        ) => Behaviour::Answers(of_steps(steps).into()),
        _ => {
            let paths = paths_back(Some(graph.goal), &parents).take(probe.fuel / graph.states + 1);
            Behaviour::Answers(probe.answer_kind.answer(graph, paths))
        }
    }
}

/// A search from both ends whose sides take turns by state, in every style.
pub fn per_state_bidirectional(probe: &Probe) -> Vec<Behaviour> {
    let AnswerKind::Count { of_steps, none } = probe.answer_kind else { return Vec::new() };
    let answer = |steps: Option<usize>| {
        Behaviour::Answers(steps.map_or(none.into(), |n| of_steps(n).into()))
    };
    let turns = |style| [false, true].map(|by_size| answer(meet(probe, style, by_size)));
    Style::all().flat_map(turns).collect()
}

fn meet(probe: &Probe, style: Style, shorter_queue_first: bool) -> Option<usize> {
    let graph = &probe.graph;
    if graph.obstacle.is_some() || graph.start == graph.goal {
        return graph.obstacle.is_none().then_some(0);
    }
    let mut distances = [vec![None; graph.states], vec![None; graph.states]];
    let mut queues = [graph.start, graph.goal].map(|end| VecDeque::from([(end, 0)]));
    (distances[0][graph.start], distances[1][graph.goal]) = (Some(0), Some(0));
    let mut side = 0;
    loop {
        let (state, steps) = queues[side].pop_front()?;
        if let Some(rest) = distances[1 - side][state] {
            return Some(steps + rest);
        }
        for next in style.in_order(probe, state, (graph.neighbours)(state)) {
            if let Some(rest) = distances[1 - side][next].filter(|_| style.goal_test_on_entry) {
                return Some(steps + 1 + rest);
            }
            if distances[side][next].is_none() {
                distances[side][next] = Some(steps + 1);
                queues[side].push_back((next, steps + 1));
            }
        }
        side = if shorter_queue_first {
            usize::from(queues[1].len() < queues[0].len())
        } else {
            1 - side
        };
    }
}

/// Walks every path that leads steadily away from `from`, as deep as `to`, dead ends and all.
pub fn walk_every_prefix(probe: &Probe, from: State, to: State) -> Behaviour {
    let search = Graph { start: from, goal: to, ..probe.graph.clone() }.search();
    let mut children = vec![Vec::new(); probe.graph.states];
    for (state, parents) in search.parents.iter().enumerate() {
        parents.iter().for_each(|&parent| children[parent].push(state));
    }
    let mut prefixes = vec![from];
    let walk = std::iter::from_fn(|| prefixes.pop().map(|state| prefixes.extend(&children[state])));
    probe.when(walk.take(probe.fuel).count() == probe.fuel, Behaviour::Stuck)
}
