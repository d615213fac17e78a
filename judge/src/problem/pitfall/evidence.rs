//! What a solution did on many inputs, and the questions that a sign asks about it.

use serde_json::Value;

use crate::model::{Behaviour, Graph, State};
use crate::problem::instance::Instance;

/// A wrong search is only run on inputs up to this size, and with so many states in all.
const LARGEST_SIMULATED: usize = 600;
const STATES_SIMULATED: usize = 2_000_000;
/// A right search of so few states is over at once, in any language and however it is written.
const FEW_STATES: usize = 600;

/// An input, with what the solution did on it.
pub struct Probe<'a> {
    pub instance: &'a Instance,
    pub graph: Graph<'a>,
    pub behaviour: &'a Behaviour,
    pub failed: bool,
}

impl Probe<'_> {
    pub fn has_path(&self) -> bool {
        self.instance.has_path()
    }

    pub fn is_barred(&self) -> bool {
        self.graph.obstacle.is_some()
    }

    /// There is no path, and only a search can tell.
    pub fn runs_dry(&self) -> bool {
        !self.has_path() && !self.is_barred()
    }

    pub fn answer(&self) -> &Value {
        self.behaviour.answer().unwrap_or(&Value::Null)
    }

    pub fn says_no_path(&self) -> bool {
        *self.answer() == self.instance.problem.answer_kind.no_path()
    }

    pub fn crashes(&self) -> bool {
        matches!(self.behaviour, Behaviour::Crashes(_))
    }

    pub fn runs_away(&self) -> bool {
        self.behaviour.runs_away()
    }

    /// By how much a count is too large, if the solution is right that there is a path.
    pub fn excess(&self) -> Option<i64> {
        let counts = self.answer().as_i64().zip(self.instance.expected.as_i64());
        counts.filter(|_| self.has_path() && !self.says_no_path()).map(|(got, right)| got - right)
    }

    /// What a right search of another graph answers.
    pub fn solve(&self, graph: &Graph) -> Value {
        self.instance.problem.answer_kind.solve(graph, &graph.search()).unwrap_or_default()
    }

    pub fn ignoring_obstacle(&self) -> Value {
        self.solve(&Graph { obstacle: None, ..self.graph.clone() })
    }

    /// How many shortest paths lead away from one end or the other, finished or not.
    pub fn prefixes(&self) -> usize {
        let Graph { start, goal, .. } = self.graph;
        let from = |(start, goal)| {
            let counts = Graph { start, goal, ..self.graph.clone() }.search().paths_to_each();
            counts.into_iter().fold(0, usize::saturating_add)
        };
        from((start, goal)).max(from((goal, start)))
    }

    /// Few states lie on so many shortest paths that only a search that repeats itself is slow.
    pub fn is_explosive(&self) -> bool {
        self.instance.reached <= FEW_STATES && self.prefixes() > 10_000_000
    }

    /// Whether some path that repeats no state passes the test, or there are too many to tell.
    pub fn has_simple_path(&self, test: impl Fn(&[State]) -> bool) -> bool {
        let (mut path, mut pending) = (Vec::new(), vec![(self.graph.start, 0)]);
        let mut is_on_path = vec![false; self.graph.states];
        for _ in 0..2_000 {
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

    /// Whether this answer is wrong too, and like the solution's.
    fn is_like(&self, answer: &Value) -> bool {
        let kind = self.instance.problem.answer_kind;
        self.behaviour.answer().is_some_and(|own| kind.essence(own) == kind.essence(answer))
            && self.instance.check(answer).is_err()
    }
}

/// It holds at least one failure.
pub struct Evidence<'a>(pub Vec<&'a Probe<'a>>);

impl<'a> Evidence<'a> {
    pub fn failures(&self) -> impl Iterator<Item = &'a Probe<'a>> {
        self.0.iter().copied().filter(|probe| probe.failed)
    }

    pub fn fails_only(&self, test: impl Fn(&Probe) -> bool) -> bool {
        self.failures().all(test)
    }

    pub fn fails_some(&self, test: impl Fn(&Probe) -> bool) -> bool {
        self.failures().any(test)
    }

    pub fn passes_some(&self, test: impl Fn(&Probe) -> bool) -> bool {
        self.0.iter().any(|probe| !probe.failed && test(probe))
    }

    /// The share of such probes that it fails, which is 0 if there are none.
    pub fn failure_rate(&self, test: impl Fn(&Probe) -> bool) -> f64 {
        share(self.0.iter().filter(|probe| test(probe)).map(|probe| probe.failed))
    }

    /// Of the inputs that it or this wrong solution fails, the share on which they answer alike.
    pub fn likeness(&self, wrong: impl Fn(&Probe) -> Value) -> f64 {
        // A few failures are enough to rule most mistakes out.
        if share(self.sample().map(|probe| probe.is_like(&wrong(probe)))) < 0.25 {
            return 0.0;
        }
        share(self.small().filter_map(|probe| {
            let answer = wrong(probe);
            let either_fails = probe.failed || probe.instance.check(&answer).is_err();
            either_fails.then(|| probe.failed && probe.is_like(&answer))
        }))
    }

    /// Whether it answers as a right search of this wrong graph does, nearly always.
    pub fn searches(&self, graph: impl for<'p> Fn(&Probe<'p>) -> Graph<'p>) -> bool {
        self.likeness(|probe| probe.solve(&graph(probe))) >= 0.75
    }

    /// For a wrong solution whose answers depend on its style, such as its order of neighbours:
    /// whether some style gives nearly each wrong answer, the two fail about as often, and the
    /// solution seldom passes what every style fails.
    pub fn imitates(&self, styles: usize, wrong: impl Fn(&Probe, usize) -> Value) -> bool {
        let is_possible =
            |probe: &Probe| (0..styles).any(|style| probe.is_like(&wrong(probe, style)));
        let misses_allowed = self.sample().count() * 15 / 100;
        if self.sample().filter(|probe| !is_possible(probe)).nth(misses_allowed).is_some() {
            return false;
        }

        let fails = |probe: &Probe, style| probe.instance.check(&wrong(probe, style)).is_err();
        let probes: Vec<&Probe> = self.small().collect();
        let own = probes.iter().filter(|probe| probe.failed && !probe.runs_away()).count();
        let in_turn = probes.iter().zip((0..styles).cycle());
        let its: Vec<_> = in_turn.filter(|&(probe, style)| fails(probe, style)).collect();
        let escapes = its
            .iter()
            .filter(|(probe, _)| !probe.failed && (0..styles).all(|style| fails(probe, style)));
        own >= 3 && 3 * own >= its.len() && own <= 4 * its.len() && 5 * escapes.count() <= own
    }

    fn small(&self) -> impl Iterator<Item = &'a Probe<'a>> {
        let mut states = 0;
        let small =
            self.0.iter().copied().filter(|probe| probe.instance.input.size() <= LARGEST_SIMULATED);
        small.take_while(move |probe| {
            states += probe.graph.states;
            states <= STATES_SIMULATED
        })
    }

    /// Some twenty of the wrong answers, evenly spread.
    fn sample(&self) -> impl Iterator<Item = &'a Probe<'a>> {
        let is_wrong = |probe: &&Probe| probe.failed && !probe.runs_away();
        self.small().filter(is_wrong).step_by(self.small().filter(is_wrong).count() / 24 + 1)
    }
}

pub fn share(tests: impl Iterator<Item = bool>) -> f64 {
    let (held, all) = tests.fold((0, 0), |(held, all), holds| (held + u32::from(holds), all + 1));
    f64::from(held) / f64::from(all).max(1.0)
}
