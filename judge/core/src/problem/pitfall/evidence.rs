//! What a solution did on many inputs, and the questions that a detector can ask about that.

use std::cell::OnceCell;

use serde_json::Value;

use super::common::LongPaths;
use super::{MAX_SMALL_SCALE, MIN_MATCHING_FAILURES, Pitfall};
use crate::model::value::{items, texts};
use crate::model::{Behaviour, Graph, State};
use crate::problem::Lesson;
use crate::problem::instance::Instance;

/// A solution that follows this many paths exceeds the time limit.
const EXPLOSIVE_PATH_COUNT: usize = 10_000_000;
/// The judge follows at most this many paths. A solution follows that many at once.
const MAX_PATHS_WALKED: usize = 2_000;

/// An input, with what the solution did on it.
pub struct Probe<'a> {
    pub instance: &'a Instance,
    pub lesson: &'a Lesson,
    pub graph: Graph<'a>,
    pub behaviour: &'a Behaviour,
    pub failed: bool,
}

impl<'a> Probe<'a> {
    pub fn has_path(&self) -> bool {
        self.instance.has_path()
    }

    pub fn is_blocked_by_rule(&self) -> bool {
        self.graph.obstacle.is_some()
    }

    /// There is no path, and only a search can find that out.
    pub fn is_unreachable(&self) -> bool {
        !self.has_path() && !self.is_blocked_by_rule()
    }

    pub fn answer(&self) -> &Value {
        self.behaviour.answer().unwrap_or(&Value::Null)
    }

    pub fn says_no_path(&self) -> bool {
        *self.answer() == self.lesson.answer_kind.no_path()
    }

    /// It gives an answer, and that says that there is a path.
    pub fn finds_path(&self) -> bool {
        self.behaviour.answer().is_some() && !self.says_no_path()
    }

    /// There is no path, and the search takes at least one step before it knows that.
    pub fn exhausts_search(&self) -> bool {
        self.is_unreachable() && self.instance.reached > 1
    }

    /// Whether there would be a path without the rule that forbids every path.
    pub fn is_connected(&self) -> bool {
        self.without_rule().search().goal.is_some()
    }

    /// Whether each of these is a path from one end to the other, however long.
    pub fn are_all_paths(&self, paths: &Value) -> bool {
        let checker = self.lesson.rules.path_checker(&self.instance.input);
        checker.is_some_and(|check| items(paths).iter().all(|path| check(&texts(path)).is_ok()))
    }

    pub fn crashes(&self) -> bool {
        matches!(self.behaviour, Behaviour::Crashes(_))
    }

    pub fn exceeds_limit(&self) -> bool {
        self.behaviour.exceeds_limit()
    }

    /// By how much a count is too large, if the solution is right that there is a path.
    pub fn excess(&self) -> Option<i64> {
        let (got, right) = self.answer().as_i64().zip(self.instance.expected.as_i64())?;
        (self.has_path() && !self.says_no_path() && got >= 0).then_some(got - right)
    }

    /// The graph without the rule that forbids every path.
    pub fn without_rule(&self) -> Graph<'a> {
        Graph { obstacle: None, ..self.graph.clone() }
    }

    /// Whether there is a path of two steps or more. Many solutions handle a single step
    /// separately.
    pub fn is_far(&self) -> bool {
        self.has_path() && self.graph.search().paths().next().is_some_and(|path| path.len() > 2)
    }

    /// How many shortest paths start at one of the two ends, including those that never reach the
    /// other end.
    fn prefixes(&self) -> usize {
        let Graph { start, goal, .. } = self.graph;
        let from = |(start, goal)| {
            let paths = Graph { start, goal, ..self.graph.clone() }.search().paths_to_each();
            paths.into_iter().fold(0, usize::saturating_add)
        };
        from((start, goal)).max(from((goal, start)))
    }

    /// Whether there are few states but very many shortest paths, so that only a search that
    /// repeats states is slow.
    pub fn is_explosive(&self) -> bool {
        self.instance.reached <= MAX_SMALL_SCALE && self.prefixes() > EXPLOSIVE_PATH_COUNT
    }

    /// Whether some path that repeats no state passes the test. It is also true if there are too
    /// many paths to check.
    pub fn has_simple_path(&self, test: impl Fn(&[State]) -> bool) -> bool {
        let (mut path, mut pending) = (Vec::new(), vec![(self.graph.start, 0)]);
        let mut is_on_path = vec![false; self.graph.states];
        for _ in 0..MAX_PATHS_WALKED {
            let Some((state, steps)) = pending.pop() else { return false };
            path.drain(steps..).for_each(|left: State| is_on_path[left] = false);
            path.push(state);
            is_on_path[state] = true;
            if test(&path) {
                return true;
            } else if state != self.graph.goal {
                let onward = (self.graph.neighbours)(state).into_iter();
                pending
                    .extend(onward.filter(|&next| !is_on_path[next]).map(|next| (next, steps + 1)));
            }
        }
        true
    }

    pub fn has_many_simple_paths(&self) -> bool {
        self.has_simple_path(|_| false)
    }

    pub fn has_many_prefixes(&self) -> bool {
        self.prefixes() > MAX_PATHS_WALKED
    }
}

/// The results of one solution. At least one of them is a failure.
pub struct Evidence<'a> {
    pub probes: Vec<&'a Probe<'a>>,
    /// The factor by which its time grows when the input doubles, if it was too slow on a large
    /// input.
    pub doubling: Option<f64>,
    /// A detector may then match though some failures have another cause.
    pub allows_second_fault: bool,
    /// Two detectors need this result, and it is slow to compute.
    pub long_paths: OnceCell<Option<LongPaths>>,
}

impl<'a> Evidence<'a> {
    pub fn of(probes: impl IntoIterator<Item = &'a Probe<'a>>) -> Evidence<'a> {
        Evidence {
            probes: Vec::from_iter(probes),
            doubling: None,
            allows_second_fault: false,
            long_paths: OnceCell::new(),
        }
    }

    /// The first of the problem's pitfalls whose detector matches.
    pub fn first_pitfall(&self) -> Option<&'static Pitfall> {
        let pitfalls = self.probes.first()?.lesson.pitfalls;
        pitfalls.iter().copied().find(|pitfall| (pitfall.detector)(self))
    }

    pub fn failures(&self) -> impl Iterator<Item = &'a Probe<'a>> {
        self.probes.iter().copied().filter(|probe| probe.failed)
    }

    pub fn fails_only(&self, test: impl Fn(&Probe) -> bool) -> bool {
        self.failures().all(test)
    }

    pub fn fails_some(&self, test: impl Fn(&Probe) -> bool) -> bool {
        self.failures().any(test)
    }

    pub fn fails_several(&self, test: impl Fn(&Probe) -> bool) -> bool {
        self.failures().filter(|probe| test(probe)).nth(MIN_MATCHING_FAILURES - 1).is_some()
    }

    pub fn fails_every(&self, test: impl Fn(&Probe) -> bool) -> bool {
        self.fails_some(&test) && !self.passes_some(test)
    }

    pub fn passes_some(&self, test: impl Fn(&Probe) -> bool) -> bool {
        self.probes.iter().any(|probe| !probe.failed && test(probe))
    }
}
