//! Every problem here asks for a shortest path between two states. This is the oracle's one search.

use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;

/// A word, a code, a stop or a cell, by its number.
pub type State = usize;

#[derive(Clone)]
pub struct Graph<'a> {
    pub states: usize,
    pub start: State,
    pub goal: State,
    pub neighbours: Rc<dyn Fn(State) -> Vec<State> + 'a>,
    /// What the step from one state to another costs. Without it, every step costs 1.
    pub price: Option<Rc<dyn Fn(State, State) -> usize + 'a>>,
    pub label: Rc<dyn Fn(State) -> String + 'a>,
    /// A rule of the problem that forbids every path, even if the edges allow one.
    pub obstacle: Option<String>,
    pub state_kind: StateKind,
}

/// What the states are. This decides how they are named and drawn.
#[derive(Clone)]
pub enum StateKind {
    /// Each step changes one letter of the label.
    Spelling {
        noun: &'static str,
    },
    /// The states are stops and buses, and a path alternates between them.
    Journey,
    Grid {
        side: usize,
        open: Vec<bool>,
    },
}

impl StateKind {
    pub fn noun(&self) -> &'static str {
        match self {
            StateKind::Spelling { noun } => noun,
            StateKind::Journey => "stop",
            StateKind::Grid { .. } => "cell",
        }
    }
}

/// A search by levels, up to and including the level of the goal. A level is a group of states at
/// the same distance. If every step costs 1, this is breadth-first search. Otherwise it is
/// Dijkstra's algorithm.
pub struct Search {
    pub levels: Vec<Vec<State>>,
    /// How far away each level is.
    pub distances: Vec<usize>,
    /// For each state, all the neighbours through which a shortest path reaches it.
    pub parents: Vec<Vec<State>>,
    /// The goal, if it was reached.
    pub goal: Option<State>,
}

impl<'a> Graph<'a> {
    pub fn search(&self) -> Search {
        let parents = vec![Vec::new(); self.states];
        let mut search = Search { levels: Vec::new(), distances: Vec::new(), parents, goal: None };
        let (mut best, mut settled) = (vec![usize::MAX; self.states], vec![false; self.states]);
        let mut pending =
            BTreeMap::from_iter(self.obstacle.is_none().then(|| (0, vec![self.start])));
        while let Some((distance, mut level)) = pending.pop_first() {
            // A state is still listed here even if a cheaper path to it has been found since.
            level.retain(|&state| !settled[state]);
            if level.is_empty() {
                continue;
            }
            level.iter().for_each(|&state| settled[state] = true);
            search.levels.push(level.clone());
            search.distances.push(distance);
            if settled[self.goal] {
                search.goal = Some(self.goal);
                break;
            }
            for state in level {
                for next in (self.neighbours)(state).into_iter().filter(|&next| !settled[next]) {
                    let total = distance + self.step(state, next);
                    if total < best[next] {
                        (best[next], search.parents[next]) = (total, vec![state]);
                        pending.entry(total).or_default().push(next);
                    } else if total == best[next] {
                        search.parents[next].push(state);
                    }
                }
            }
        }
        search
    }

    /// How many states can be reached from the start, unless that is more than `most`.
    pub fn count_reachable(&self, most: usize) -> Option<usize> {
        let (mut seen, mut pending) = (HashSet::from([self.start]), vec![self.start]);
        // The graph has an end word even if it is not listed.
        let has_no_goal =
            self.obstacle.is_some() && matches!(self.state_kind, StateKind::Spelling { .. });
        while seen.len() <= most
            && let Some(state) = pending.pop()
        {
            let is_new = |&next: &State| !(has_no_goal && next == self.goal) && seen.insert(next);
            pending.extend((self.neighbours)(state).into_iter().filter(is_new));
        }
        (seen.len() <= most).then_some(seen.len())
    }

    pub fn step(&self, from: State, to: State) -> usize {
        self.price.as_ref().map_or(1, |price| price(from, to))
    }

    pub fn labels(&self, states: &[State]) -> Vec<String> {
        states.iter().map(|&state| (self.label)(state)).collect()
    }

    /// The position of the letter that a step changes.
    pub fn changed_letter(&self, from: State, to: State) -> Option<usize> {
        let StateKind::Spelling { .. } = self.state_kind else { return None };
        (self.label)(from)
            .bytes()
            .zip((self.label)(to).bytes())
            .position(|(before, after)| before != after)
    }

    /// The same states with other edges.
    pub fn rewired(&self, neighbours: impl Fn(State) -> Vec<State> + 'a) -> Graph<'a> {
        Graph { neighbours: Rc::new(neighbours), ..self.clone() }
    }

    /// The same graph with only the steps for which `allowed(from, to)` is true.
    pub fn restricted(&self, allowed: impl Fn(State, State) -> bool + 'a) -> Graph<'a> {
        let neighbours = self.neighbours.clone();
        self.rewired(move |from| {
            neighbours(from).into_iter().filter(|&to| allowed(from, to)).collect()
        })
    }
}

impl Search {
    /// The distance of the last level. If there is a path, this is the distance of the goal.
    pub fn distance(&self) -> usize {
        self.distances.last().copied().unwrap_or_default()
    }

    /// How many shortest paths lead to each state, without listing them. It stops at `usize::MAX`.
    pub fn paths_to_each(&self) -> Vec<usize> {
        let mut paths = vec![0_usize; self.parents.len()];
        for &state in self.levels.iter().flatten() {
            let through_parents = self.parents[state].iter().map(|&parent| paths[parent]);
            paths[state] = through_parents.reduce(usize::saturating_add).unwrap_or(1);
        }
        paths
    }

    pub fn count_paths(&self) -> usize {
        self.goal.map_or(0, |goal| self.paths_to_each()[goal])
    }

    /// The shortest paths, one at a time.
    pub fn paths(&self) -> impl Iterator<Item = Vec<State>> {
        let mut pending = Vec::from_iter(self.goal.map(|goal| (goal, 0)));
        let mut backwards = Vec::new();
        std::iter::from_fn(move || {
            loop {
                let (state, steps_back) = pending.pop()?;
                backwards.truncate(steps_back);
                backwards.push(state);
                let parents = &self.parents[state];
                if parents.is_empty() {
                    return Some(backwards.iter().rev().copied().collect());
                }
                pending.extend(parents.iter().rev().map(|&parent| (parent, steps_back + 1)));
            }
        })
    }
}
