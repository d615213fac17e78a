//! The one wrong search. Its faults are its parameters, and it knows no problem but by its graph.

use std::collections::VecDeque;
use std::mem::replace;

use crate::model::{Graph, State};

/// Enough to come to each code of the lock from each of its neighbours.
const MOST_TURNS: usize = 80_000;
/// Or to each state of a smaller graph from this many.
const TURNS_A_STATE: usize = 30;

/// Which waiting state goes next.
#[derive(Clone, Copy, PartialEq)]
pub enum Takes {
    Oldest,
    Newest,
    Cheapest,
    Dearest,
    /// The first neighbour, forgetting all others.
    FirstOnly,
}

/// When a state is barred from entering again.
#[derive(Clone, Copy, PartialEq)]
pub enum Marks {
    OnEntry,
    OnLeaving,
    /// On leaving, and its other entries are then passed over. Recursion does this too.
    Settled,
    UnlessCheaper,
}

/// Where a state's distance comes from.
#[derive(Clone, Copy, PartialEq)]
pub enum Counts {
    Carried,
    LookedUp,
    ByLevel,
    /// The level loop reads `while taken < queue.len()`.
    ByShrinkingLevel,
}

/// When it has found the goal, or the other end's search.
#[derive(Clone, Copy, PartialEq)]
pub enum Stops {
    OnLeaving,
    OnEntry,
    /// The two ends share their marks, and look only at each other's waiting states.
    AtFrontier,
    /// It goes on, and keeps the best.
    Never,
}

/// Which end moves next, from the one that did and the lengths of their queues.
pub type Turn = fn(usize, [usize; 2]) -> usize;
pub const TURNS: [Turn; 3] = [
    |last, _| 1 - last,
    |_, sizes| usize::from(sizes[1] < sizes[0]),
    |last, sizes| last ^ usize::from(sizes[last] > sizes[1 - last]),
];

#[derive(Clone, Copy)]
pub enum Ends {
    One,
    TwoByLevel(Turn),
    TwoByState(Turn),
}

#[derive(Clone, Copy)]
pub struct Search {
    pub takes: Takes,
    pub marks: Marks,
    pub counts: Counts,
    pub stops: Stops,
    pub ends: Ends,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Found {
    Distance(usize),
    NoPath,
    /// It was repeating itself, and was stopped.
    Unknown,
}

/// The search from one end.
struct Side {
    waiting: VecDeque<(State, usize)>,
    best: Vec<Option<usize>>,
    has_left: Vec<bool>,
    level: usize,
    level_size: usize,
    taken: usize,
}

impl Search {
    /// `neighbours` are the graph's, in the order in which this search meets them.
    pub fn run(self, graph: &Graph, mut neighbours: impl FnMut(State) -> Vec<State>) -> Found {
        if graph.obstacle.is_some() {
            return Found::NoPath;
        }
        let [mut first, mut second] = [graph.start, graph.goal].map(|end| Side::at(end, graph));
        let (mut moving, mut shortest) = (0, None);
        for _ in 0..MOST_TURNS.min(TURNS_A_STATE * graph.states) {
            let (side, other) =
                if moving == 0 { (&mut first, &second) } else { (&mut second, &first) };
            let Some((state, distance)) = self.take(side) else {
                return shortest.map_or(Found::NoPath, Found::Distance);
            };
            if let Some(rest) = other.best[state] {
                if self.stops != Stops::Never {
                    return Found::Distance(distance + rest);
                }
                shortest = [shortest, Some(distance)].into_iter().flatten().min();
            } else if !replace(&mut side.has_left[state], true) || self.marks != Marks::Settled {
                for next in neighbours(state) {
                    let total = distance + graph.step(state, next);
                    match (self.stops, other.best[next]) {
                        (Stops::AtFrontier, Some(rest)) if rest != other.level => {}
                        (Stops::OnEntry | Stops::AtFrontier, Some(rest)) => {
                            return Found::Distance(total + rest);
                        }
                        _ => self.offer(side, next, total),
                    }
                }
            }
            let ends_level = side.count_taken(self.counts);
            let sizes = [first.waiting.len(), second.waiting.len()];
            moving = match self.ends {
                Ends::TwoByState(turn) => turn(moving, sizes),
                Ends::TwoByLevel(_) if sizes.contains(&0) => return Found::NoPath,
                Ends::TwoByLevel(turn) if ends_level => turn(moving, sizes),
                _ => moving,
            };
        }
        Found::Unknown
    }

    fn take(self, side: &mut Side) -> Option<(State, usize)> {
        let (places, total) = (0..side.waiting.len(), |&at: &usize| side.waiting[at].1);
        let at = match self.takes {
            Takes::Oldest | Takes::FirstOnly => 0,
            Takes::Newest => places.last()?,
            Takes::Cheapest => places.min_by_key(total)?,
            Takes::Dearest => places.max_by_key(total)?,
        };
        let (state, carried) = side.waiting.remove(at)?;
        Some(match self.counts {
            Counts::Carried => (state, carried),
            Counts::LookedUp => (state, side.best[state]?),
            Counts::ByLevel | Counts::ByShrinkingLevel => (state, side.level),
        })
    }

    fn offer(self, side: &mut Side, state: State, total: usize) {
        let is_new = match self.marks {
            Marks::OnEntry => side.best[state].is_none(),
            Marks::OnLeaving | Marks::Settled => !side.has_left[state],
            Marks::UnlessCheaper => side.best[state].is_none_or(|best| total < best),
        };
        if is_new && (self.takes != Takes::FirstOnly || side.waiting.is_empty()) {
            side.best[state] = Some(total);
            side.waiting.push_back((state, total));
        }
    }
}

impl Side {
    fn at(end: State, graph: &Graph) -> Side {
        let (mut best, has_left) = (vec![None; graph.states], vec![false; graph.states]);
        best[end] = Some(0);
        Side { waiting: [(end, 0)].into(), best, has_left, level: 0, level_size: 1, taken: 0 }
    }

    /// Says whether that was the last of its level.
    fn count_taken(&mut self, counts: Counts) -> bool {
        self.taken += 1;
        if counts == Counts::ByShrinkingLevel {
            self.level_size = self.waiting.len();
        }
        let ends_level = self.taken >= self.level_size;
        if ends_level {
            (self.level, self.level_size, self.taken) = (self.level + 1, self.waiting.len(), 0);
        }
        ends_level
    }
}
