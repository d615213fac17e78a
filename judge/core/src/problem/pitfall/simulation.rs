//! Detectors that compare a solution's answers with those of a simulated wrong search.

use std::cell::Cell;
use std::collections::HashSet;
use std::rc::Rc;

use fastrand::Rng;

pub use super::search::{Direction, DistanceFrom, PopOrder, SIDE_CHOICES, StopRule, VisitedMark};
use super::search::{Found, Search};
use super::{Evidence, MAX_SMALL_SCALE, MIN_MATCHING_FAILURES, Probe};
use crate::model::value::texts;
use crate::model::{AnswerKind, Graph};
use crate::problem::Order;

/// One simulated search runs on graphs with at most this many states in total. That takes a
/// fraction of a second.
const MAX_SIMULATED_STATES: usize = 1_500_000;
/// A search that does not end on more than this many of the solution's failures is another search.
const MAX_UNKNOWN_RESULTS: usize = 3;
/// When the simulations of one mistake have expanded this many states, no further one starts.
const MAX_POPS: usize = 700_000;
/// The same limit when a second bug is allowed. It is lower, because there are far more combinations.
const MAX_POPS_WITH_SECOND_FAULT: usize = 40_000;
/// Random orders of neighbours are tried only on graphs with at most this many states.
const FEW_STATES: usize = 32;
/// In such a small graph, this many random orders give every answer that any order can give.
const SHUFFLES: u64 = 1_000;
/// A solution may fail this many times more often, or less often, than a random order of neighbours
/// does.
const MAX_FAILURE_RATE_RATIO: usize = 4;

/// A mistake, described by the options of the search. Any combination of one item from each list
/// may match.
#[derive(Clone, Copy)]
pub struct SearchOptions<'a> {
    pub pop_order: &'a [PopOrder],
    pub visited_mark: &'a [VisitedMark],
    pub distance_from: &'a [DistanceFrom],
    pub stop_rule: &'a [StopRule],
    pub direction: &'a [Direction],
    /// The graph that the solution really searches.
    pub searched_graph: &'a dyn for<'p> Fn(&Probe<'p>) -> Graph<'p>,
}

/// How well a simulated search explains a solution's answers. The worst comes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Match {
    None,
    InAHashSetsOrder,
    InAUsualOrder,
}

/// Breadth-first search, with nothing wrong.
pub const CORRECT_BFS: SearchOptions = SearchOptions {
    pop_order: &[PopOrder::Oldest],
    visited_mark: &[VisitedMark::OnPush],
    distance_from: &[DistanceFrom::Carried],
    stop_rule: &[StopRule::OnPop, StopRule::OnPush],
    direction: &[Direction::Forward],
    searched_graph: &|probe| probe.graph.clone(),
};

impl<'a> Evidence<'a> {
    /// Whether the solution answers exactly like a right search of this wrong graph.
    pub fn searches(&self, searched_graph: impl for<'p> Fn(&Probe<'p>) -> Graph<'p>) -> bool {
        let one_ended = SearchOptions {
            searched_graph: &searched_graph,
            stop_rule: &[StopRule::OnPop],
            ..CORRECT_BFS
        };
        let cheapest = SearchOptions {
            pop_order: &[PopOrder::Cheapest],
            visited_mark: &[VisitedMark::UnlessCheaper],
            ..one_ended
        };
        let (direction, stop_rule) =
            (&SIDE_CHOICES.map(Direction::BothByLevel), &[StopRule::OnPush, StopRule::AtFrontier]);
        let styles = match self.probes[0].graph.price {
            Some(_) => vec![cheapest],
            None => vec![one_ended, SearchOptions { direction, stop_rule, ..one_ended }],
        };
        let probes = self.searchable(|_| true);
        let mut searches = styles.iter().flat_map(SearchOptions::searches);
        if self.allows_second_fault {
            return agrees_on_reachability(&probes, &searched_graph);
        }
        // Many different bugs stop a search after its first step, so that proves nothing.
        probes.iter().any(|probe| probe.is_far() && !probe.says_no_path())
            && searches.any(|search| {
                agrees(&probes, |probe| run(search, &searched_graph(probe), |_, _, _| 0, false))
            })
    }

    /// Whether it gives exactly the counts of this function, which is wrong on several inputs.
    pub fn answers_as(&self, simulate: impl Fn(&Probe) -> i64) -> bool {
        let probes = self.searchable(|_| true);
        let (failed, passed): (Vec<&Probe>, Vec<&Probe>) =
            probes.iter().partition(|probe| probe.failed);
        failed.len() >= MIN_MATCHING_FAILURES
            && failed.iter().chain(&passed).all(|probe| *probe.answer() == simulate(probe))
    }

    /// For faults whose answers depend on the order of neighbours.
    pub fn has(&self, simulation: SearchOptions) -> bool {
        self.best_match(simulation) > Match::None
    }

    pub fn best_match(&self, simulation: SearchOptions) -> Match {
        let (probes, searches) = (self.searchable(lists_each_once), simulation.searches());
        let pops = Rc::new(Cell::new(0));
        let searched_graph =
            |probe: &Probe<'a>| counting_pops((simulation.searched_graph)(probe), pops.clone());
        let has_budget = || {
            pops.get()
                < if self.allows_second_fault { MAX_POPS_WITH_SECOND_FAULT } else { MAX_POPS }
        };
        let own: Order = |_, _, _| 0;
        let orders = [&[own], self.probes[0].lesson.rules.orders()].concat();
        let is_exact = |(&search, &order)| {
            [false, true].into_iter().any(|is_reversed| {
                has_budget()
                    && agrees(&probes, |probe| {
                        run(search, &searched_graph(probe), order, is_reversed)
                    })
            })
        };
        let is_possible = |&search: &Search| {
            has_budget() && agrees_in_some_shuffle(&probes, search, &searched_graph)
        };
        if pairs(&searches, &orders).any(is_exact) {
            Match::InAUsualOrder
        } else if searches.iter().any(is_possible) {
            Match::InAHashSetsOrder
        } else {
            Match::None
        }
    }

    fn searchable(&self, is_fit: fn(&Probe) -> bool) -> Vec<&'a Probe<'a>> {
        let is_small =
            |probe: &&Probe| probe.instance.scale() <= MAX_SMALL_SCALE && !probe.exceeds_limit();
        let mut states = 0;
        let has_time = |probe: &&Probe| {
            states += probe.graph.states;
            states <= MAX_SIMULATED_STATES
        };
        let probes = self.probes.iter().copied();
        probes.filter(is_small).filter(|probe| is_fit(probe)).take_while(has_time).collect()
    }
}

impl SearchOptions<'_> {
    fn searches(&self) -> Vec<Search> {
        let mut all = Vec::new();
        for (&pop_order, &visited_mark) in pairs(self.pop_order, self.visited_mark) {
            for (&distance_from, &stop_rule) in pairs(self.distance_from, self.stop_rule) {
                all.extend(self.direction.iter().map(|&direction| Search {
                    pop_order,
                    visited_mark,
                    distance_from,
                    stop_rule,
                    direction,
                }));
            }
        }
        all
    }
}

/// The same graph, which adds 1 to `pops` whenever a state is expanded.
fn counting_pops(graph: Graph<'_>, pops: Rc<Cell<usize>>) -> Graph<'_> {
    let neighbours = graph.neighbours.clone();
    graph.rewired(move |state| {
        pops.set(pops.get() + 1);
        neighbours(state)
    })
}

fn pairs<'a, A, B>(some: &'a [A], others: &'a [B]) -> impl Iterator<Item = (&'a A, &'a B)> {
    some.iter().flat_map(move |one| others.iter().map(move |other| (one, other)))
}

fn run(search: Search, graph: &Graph, order: Order, is_reversed: bool) -> Found {
    search.run(graph, |from| {
        let mut neighbours = (graph.neighbours)(from);
        neighbours.sort_by_cached_key(|&to| order(graph, from, to));
        if is_reversed {
            neighbours.reverse();
        }
        neighbours
    })
}

/// Whether the solution and the search agree on every probe, including several wrong answers.
fn agrees<'a>(probes: &[&Probe<'a>], search: impl Fn(&Probe<'a>) -> Found) -> bool {
    // The failures rule out most searches at once, so they are checked first.
    let (failed, passed): (Vec<&Probe>, Vec<&Probe>) =
        probes.iter().partition(|probe| probe.failed);
    let (mut wrong_answers, mut unknown) = (0, 0);
    let is_alike = |probe: &&Probe<'a>| {
        let found = search(probe);
        wrong_answers += usize::from(is_wrong(probe, found));
        unknown += usize::from(found == Found::Unknown);
        could_be(probe, found) && unknown <= MAX_UNKNOWN_RESULTS
    };
    let fails_alike = failed.iter().all(is_alike);
    fails_alike
        && wrong_answers >= MIN_MATCHING_FAILURES
        && passed.iter().all(|probe| could_be(probe, search(probe)))
}

/// Whether it finds a path exactly where this wrong graph has one. No bug in the order of the search
/// or in its count changes that, so it holds beside a second fault.
fn agrees_on_reachability(
    probes: &[&Probe],
    searched_graph: &dyn for<'p> Fn(&Probe<'p>) -> Graph<'p>,
) -> bool {
    let (wrong, right): (Vec<&Probe>, Vec<&Probe>) =
        probes.iter().partition(|probe| probe.finds_path() != probe.has_path());
    let agrees = |probe: &&Probe| {
        !probe.crashes() && searched_graph(probe).search().goal.is_some() == probe.finds_path()
    };
    wrong.len() >= MIN_MATCHING_FAILURES
        && wrong.iter().chain(&right).all(agrees)
        && right.iter().any(|probe| probe.is_far())
// Many different bugs make a solution claim a path every time.
&& right.iter().any(|probe| probe.is_unreachable())
}

/// Whether each of the solution's answers is given by some random order, and it fails about as
/// often as those orders do.
fn agrees_in_some_shuffle<'a>(
    probes: &[&Probe<'a>],
    search: Search,
    searched_graph: &dyn Fn(&Probe<'a>) -> Graph<'a>,
) -> bool {
    let (mut own, mut theirs) = (0, 0);
    let is_possible = |(probe, first): (&&Probe<'a>, u64)| {
        let graph = searched_graph(probe);
        let shuffled = |seed| {
            let mut rng = Rng::with_seed(seed);
            search.run(&graph, |state| {
                let mut neighbours = (graph.neighbours)(state);
                rng.shuffle(&mut neighbours);
                neighbours
            })
        };
        own += usize::from(probe.failed);
        theirs += usize::from(is_wrong(probe, shuffled(first)));
        (first..first + SHUFFLES).any(|seed| could_be(probe, shuffled(seed)))
    };
    let few = probes.iter().filter(|probe| probe.graph.states <= FEW_STATES);
    few.zip(0..).all(is_possible)
        && own >= MIN_MATCHING_FAILURES
        && own <= MAX_FAILURE_RATE_RATIO * theirs
        && theirs <= MAX_FAILURE_RATE_RATIO * own
}

/// For an answer with paths, only the existence of a path is compared. The paths depend on the
/// style of the solution.
fn gives(found: Found, answer: &serde_json::Value, kind: AnswerKind) -> bool {
    match (found, kind) {
        (Found::Unknown, _) => true,
        (Found::NoPath, _) => *answer == kind.no_path(),
        (Found::Distance(distance), AnswerKind::Count { .. }) => *answer == kind.count(distance),
        (Found::Distance(_), _) => !answer[0].is_null(),
    }
}

fn could_be(probe: &Probe, found: Found) -> bool {
    gives(found, probe.answer(), probe.lesson.answer_kind)
}

fn is_wrong(probe: &Probe, found: Found) -> bool {
    !gives(found, &probe.instance.expected, probe.lesson.answer_kind)
}

/// Many solutions add the start to the queue again if it is listed, or add a repeated word twice.
/// That is harmless, but it changes the order of the rest of the search.
pub fn lists_each_once(probe: &Probe) -> bool {
    let start = (probe.graph.label)(probe.graph.start);
    let mut met = HashSet::from([start.as_str()]);
    probe.instance.input.0.iter().flat_map(texts).all(|word| met.insert(word))
}
