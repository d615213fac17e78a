//! A search with configurable bugs. It works on the graph of any problem.

use std::collections::VecDeque;
use std::mem::replace;

use crate::model::{Graph, State};

/// The simulation stops after this many pops. That is enough to reach each code of 752 from each of
/// its neighbours.
const MAX_POPS: usize = 80_000;
/// In a small graph, the simulation stops after this many pops for each state.
const MAX_POPS_PER_STATE: usize = 30;

/// Which state in the queue is taken next.
#[derive(Clone, Copy, PartialEq)]
pub enum PopOrder {
    Oldest,
    Newest,
    Cheapest,
    MostExpensive,
    /// Only the first neighbour is kept.
    FirstOnly,
}

/// When a state is marked as visited.
#[derive(Clone, Copy, PartialEq)]
pub enum VisitedMark {
    OnPush,
    OnPop,
    /// When it is popped, and its other entries in the queue are then skipped. Recursion behaves
    /// like this too.
    Settled,
    UnlessCheaper,
    Never,
}

/// Where a state's distance comes from.
#[derive(Clone, Copy, PartialEq)]
pub enum DistanceFrom {
    Carried,
    LookedUp,
    ByLevel,
    /// The level loop reads `while taken < queue.len()`.
    ByShrinkingLevel,
    /// The count rises with each state that is popped.
    ByPop,
}

/// When the search stops: on finding the goal, or on meeting the search from the other end.
#[derive(Clone, Copy, PartialEq)]
pub enum StopRule {
    OnPop,
    OnPush,
    /// The two sides share one visited set, and each checks only the other's frontier.
    AtFrontier,
    /// The search continues, and keeps the best result.
    Never,
}

/// Chooses the side that moves next, from the side that moved last and the lengths of the two
/// queues.
pub type SideChoice = fn(usize, [usize; 2]) -> usize;
pub const SIDE_CHOICES: [SideChoice; 3] = [
    |last, _| 1 - last,
    |_, sizes| usize::from(sizes[1] < sizes[0]),
    |last, sizes| last ^ usize::from(sizes[last] > sizes[1 - last]),
];

#[derive(Clone, Copy)]
pub enum Direction {
    Forward,
    BothByLevel(SideChoice),
    BothByNode(SideChoice),
}

#[derive(Clone, Copy)]
pub struct Search {
    pub pop_order: PopOrder,
    pub visited_mark: VisitedMark,
    pub distance_from: DistanceFrom,
    pub stop_rule: StopRule,
    pub direction: Direction,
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
    queue: VecDeque<(State, usize)>,
    best: Vec<Option<usize>>,
    is_popped: Vec<bool>,
    level: usize,
    level_size: usize,
    taken: usize,
}

impl Search {
    /// `neighbours` gives the graph's neighbours in the order in which this search visits them.
    pub fn run(self, graph: &Graph, mut neighbours: impl FnMut(State) -> Vec<State>) -> Found {
        if graph.obstacle.is_some() {
            return Found::NoPath;
        }
        let [mut first, mut second] = [graph.start, graph.goal].map(|end| Side::at(end, graph));
        let (mut moving, mut shortest) = (0, None);
        for _ in 0..MAX_POPS.min(MAX_POPS_PER_STATE * graph.states) {
            let (side, other) =
                if moving == 0 { (&mut first, &second) } else { (&mut second, &first) };
            let Some((state, distance)) = self.take(side) else {
                return shortest.map_or(Found::NoPath, Found::Distance);
            };
            if let Some(rest) = other.best[state] {
                if self.stop_rule != StopRule::Never {
                    return Found::Distance(distance + rest);
                }
                shortest = [shortest, Some(distance)].into_iter().flatten().min();
            } else if !replace(&mut side.is_popped[state], true)
                || self.visited_mark != VisitedMark::Settled
            {
                for next in neighbours(state) {
                    let total = distance + graph.step(state, next);
                    match (self.stop_rule, other.best[next]) {
                        (StopRule::AtFrontier, Some(rest)) if rest != other.level => {}
                        (StopRule::OnPush | StopRule::AtFrontier, Some(rest)) => {
                            return Found::Distance(total + rest);
                        }
                        _ => self.offer(side, next, total),
                    }
                }
            }
            let ends_level = side.count_taken(self.distance_from);
            let sizes = [first.queue.len(), second.queue.len()];
            moving = match self.direction {
                Direction::BothByNode(turn) => turn(moving, sizes),
                Direction::BothByLevel(_) if sizes.contains(&0) => return Found::NoPath,
                Direction::BothByLevel(turn) if ends_level => turn(moving, sizes),
                _ => moving,
            };
        }
        Found::Unknown
    }

    fn take(self, side: &mut Side) -> Option<(State, usize)> {
        let (places, total) = (0..side.queue.len(), |&at: &usize| side.queue[at].1);
        let at = match self.pop_order {
            PopOrder::Oldest | PopOrder::FirstOnly => 0,
            PopOrder::Newest => places.last()?,
            PopOrder::Cheapest => places.min_by_key(total)?,
            PopOrder::MostExpensive => places.max_by_key(total)?,
        };
        let (state, carried) = side.queue.remove(at)?;
        Some(match self.distance_from {
            DistanceFrom::Carried => (state, carried),
            DistanceFrom::LookedUp => (state, side.best[state]?),
            DistanceFrom::ByLevel | DistanceFrom::ByShrinkingLevel | DistanceFrom::ByPop => {
                (state, side.level)
            }
        })
    }

    fn offer(self, side: &mut Side, state: State, total: usize) {
        let is_new = match self.visited_mark {
            VisitedMark::OnPush => side.best[state].is_none(),
            VisitedMark::OnPop | VisitedMark::Settled => !side.is_popped[state],
            VisitedMark::Never => true,
            VisitedMark::UnlessCheaper => side.best[state].is_none_or(|best| total < best),
        };
        if is_new && (self.pop_order != PopOrder::FirstOnly || side.queue.is_empty()) {
            side.best[state] = Some(total);
            side.queue.push_back((state, total));
        }
    }
}

impl Side {
    fn at(end: State, graph: &Graph) -> Side {
        let (mut best, is_popped) = (vec![None; graph.states], vec![false; graph.states]);
        best[end] = Some(0);
        Side { queue: [(end, 0)].into(), best, is_popped, level: 0, level_size: 1, taken: 0 }
    }

    /// Returns whether that state was the last of its level.
    fn count_taken(&mut self, distance_from: DistanceFrom) -> bool {
        self.taken += 1;
        if distance_from == DistanceFrom::ByShrinkingLevel {
            self.level_size = self.queue.len();
        }
        let ends_level = self.taken >= self.level_size || distance_from == DistanceFrom::ByPop;
        if ends_level {
            (self.level, self.level_size, self.taken) = (self.level + 1, self.queue.len(), 0);
        }
        ends_level
    }
}
