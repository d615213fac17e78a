//! The mistakes that any breadth-first search can make.

use std::cmp::Ordering;

use super::simulation::{
    CORRECT_BFS, Direction, DistanceFrom, Match, PopOrder, SIDE_CHOICES, SearchOptions, StopRule,
    VisitedMark, lists_each_once,
};
use super::{Evidence, MAX_SMALL_SCALE, MAX_TINY_STATES, Pitfall, Probe};
use crate::model::value::items;
use crate::model::{AnswerKind, Graph, State};

/// Doubling the input doubles the time of a linear search, and multiplies that of a list scan by 4.
/// A factor of at least this counts as a scan.
pub const MIN_QUADRATIC_DOUBLING: f64 = 3.0;

pub static START_EQUALS_END: Pitfall = Pitfall {
    id: "start-equals-end",
    cause: "the search checks for the end only after a step, so it fails when the start is the end",
    fix: "Compare the start with the end first, before any other check.",
    example: r#"17.22 `"a" "a" ["a"]` gives no ladder"#,
    detector: |evidence| {
        evidence.fails_only(|probe| probe.graph.start == probe.graph.goal && probe.has_path())
            && evidence.passes_some(|probe| probe.has_path())
    },
};

pub static NO_PATH_VALUE: Pitfall = Pitfall {
    id: "no-path-value",
    cause: "the answer is wrong when there is no path",
    fix: "Return a length or a path only when you reach the end. In every other case, return the value that the statement gives for no path.",
    example: "127 `end-has-no-neighbour` gives the depth that was reached, or the value of another problem",
    detector: |evidence| {
        let first = evidence.failures().next().map(Probe::answer);
        let is_one_value = |probe: &Probe| Some(probe.answer()) == first && !probe.crashes();
        if evidence.allows_second_fault {
            return has_wrong_constant_for_no_path(evidence);
        }
        evidence.passes_some(|probe| probe.is_far())
            && evidence.fails_only(|probe| !probe.has_path() && !probe.exceeds_limit())
            && (evidence.fails_every(|probe| probe.exhausts_search())
                || evidence.fails_only(|probe| probe.is_blocked_by_rule() && is_one_value(probe)))
    },
};

pub static COUNTS_STEPS: Pitfall = Pitfall {
    id: "counts-steps",
    cause: "every answer is off by one. This happens when you count steps instead of nodes, or nodes instead of steps",
    fix: "A path of n steps has n + 1 nodes. Check which number the statement asks for, and start your count to match.",
    example: r#"127 `"a" "b" ["b"]` gives 1 instead of 2. 127 and 1091 count nodes, and 433 and 752 count steps"#,
    detector: |evidence| is_off_by(evidence, -1) || is_off_by(evidence, 1),
};

pub static COUNTS_PER_STATE: Pitfall = Pitfall {
    id: "counts-per-state",
    cause: "the count goes up for each node that leaves the queue, but it should go up once for each level",
    fix: "Put each node in the queue together with its own distance. Or process a whole level, and then add 1.",
    example: "127 `counts-per-state`",
    detector: |evidence| {
        let by_pop = SearchOptions {
            distance_from: &[DistanceFrom::ByPop],
            visited_mark: visited_marks(evidence),
            ..CORRECT_BFS
        };
        counts_per_state(evidence, |levels| levels)
            || evidence.allows_second_fault && evidence.has(by_pop)
    },
};

pub static LEVEL_SIZE_REREAD: Pitfall = Pitfall {
    id: "level-size-reread",
    cause: "the loop over one level reads the length of the queue again in each iteration, so the levels get mixed",
    fix: "Save the length in a variable before the loop. Or put each node in the queue together with its distance.",
    example: r#"127 `"a" "b" ["b","c"]` gives 1 instead of 2"#,
    detector: |evidence| {
        evidence.has(SearchOptions {
            distance_from: &[DistanceFrom::ByShrinkingLevel],
            visited_mark: visited_marks(evidence),
            ..CORRECT_BFS
        })
    },
};

pub const NO_VISITED_SET: Pitfall = Pitfall {
    id: "no-visited-set",
    cause: "the search does not record which nodes it has visited, so it visits the same nodes for ever",
    fix: "Keep a set of visited nodes, and never visit a node twice.",
    example: r#"127 `"aa" "zz" ["ab","ac","zz"]` never ends"#,
    detector: |evidence| {
        // A solution that never gets past one step, or that hangs when the start has no neighbours,
        // has another bug.
        evidence.fails_only(|probe| probe.exceeds_limit())
            && evidence.fails_some(|probe| probe.is_unreachable() && !probe.has_many_simple_paths())
            && evidence.passes_some(|probe| probe.is_far())
            && (evidence.passes_some(|probe| probe.is_unreachable())
                || evidence.fails_some(|probe| probe.has_path()))
    },
};

pub static UNMARKS_ON_BACKTRACK: Pitfall = Pitfall {
    id: "unmarks-on-backtrack",
    cause: "a node is marked as unvisited again when the search backtracks, so the search tries every possible path",
    fix: "Never mark a node as unvisited again. That is enough to find some path. For a shortest path, use breadth-first search with a queue.",
    example: "17.22 `crowd-beside-the-ladder` never ends",
    detector: |evidence| {
        let is_small = |probe: &Probe| probe.instance.scale() <= MAX_SMALL_SCALE;
        evidence.passes_some(|probe| probe.has_path())
            && evidence.fails_only(|probe| {
                probe.exceeds_limit() && (!is_small(probe) || probe.has_many_simple_paths())
            })
            && evidence.fails_some(|probe| {
                is_small(probe) && !probe.is_blocked_by_rule() && !probe.has_many_prefixes()
            })
    },
};

pub static LATE_VISITED_MARK: Pitfall = Pitfall {
    id: "late-visited-mark",
    cause: "a node is marked as visited when it leaves the queue, so it can enter the queue once for every path to it",
    fix: "Mark a node as visited when you add it to the queue. Set its parent or distance only at that moment.",
    example: r#"127 `run-of-diamonds` makes the queue grow exponentially. If parents are overwritten, `"az" "bb" ["aa","ab","bb"]` gives 4 instead of 3"#,
    detector: |evidence| {
        explodes(evidence) || cause_of_long_paths(evidence) == Some(LongPaths::OverwrittenDistances)
    },
};

pub static PER_NODE_BIDIRECTIONAL: Pitfall = Pitfall {
    id: "per-node-bidirectional",
    cause: "the two sides take turns after each node, so the first place where they meet may not be on a shortest path",
    fix: "Expand a whole level of one side before you switch to the other side.",
    example: r#"127 `"ad" "zs" ["dd","dz","zs","zz","az"]` gives 5 instead of 4, depending on the order of the list"#,
    detector: |evidence| {
        evidence.has(SearchOptions {
            direction: &SIDE_CHOICES.map(Direction::BothByNode),
            ..CORRECT_BFS
        })
    },
};

pub static DEPTH_FIRST: Pitfall = Pitfall {
    id: "depth-first",
    cause: "the search is depth-first, so the first path that it finds may not be the shortest",
    fix: "Use a queue instead of a stack or recursion, so that nearer nodes come first.",
    example: r#"127 `"a" "c" ["b","c"]` gives 3 instead of 2"#,
    detector: |evidence| cause_of_long_paths(evidence) == Some(LongPaths::DepthFirst),
};

/// The version for problems where no search can be simulated, because solutions use other steps
/// than the graph's or return paths.
pub static DEPTH_FIRST_BY_DETOURS: Pitfall = Pitfall {
    detector: |evidence| {
        let misses_the_best = |probe: &Probe| {
            let is_best = |path: &_| items(&probe.instance.expected).contains(path);
            !probe.exceeds_limit() && !items(probe.answer()).iter().any(is_best)
        };
        evidence.fails_only(|probe| probe.exceeds_limit() || takes_a_detour(probe))
            && evidence
                .fails_several(|probe| misses_the_best(probe) && !probe.has_many_simple_paths())
    },
    ..DEPTH_FIRST
};

pub static LIST_SCAN: Pitfall = Pitfall {
    id: "list-scan",
    cause: "each step of the search reads a whole list. Examples are `in` on a list, comparing all pairs of words, and checking every route for a stop",
    fix: "Before the search, build a set or a map that answers the same question in one lookup. Use only that inside the search.",
    example: "127 `longest-chain` exceeds the time limit",
    detector: |evidence| {
        evidence.doubling >= Some(MIN_QUADRATIC_DOUBLING)
            && evidence.fails_only(|probe| {
                probe.exceeds_limit() && probe.instance.scale() > MAX_TINY_STATES
            })
            && !evidence.fails_some(|probe| probe.is_explosive())
    },
};

pub const GREEDY_STEP: Pitfall = Pitfall {
    id: "greedy-step",
    cause: "the search takes only steps that get closer to the end, but the only path may first lead away from it",
    fix: "Add every unvisited neighbour to the queue, even if it is not closer.",
    example: "433 `away-from-the-end`",
    // Each problem knows what "closer" means.
    detector: |_| false,
};

/// `gap` estimates the distance from a state to the goal.
pub fn is_greedy(evidence: &Evidence, gap: fn(&str, &str) -> usize) -> bool {
    let closing = |slack: usize| {
        searched_graph(move |probe| {
            let (label, goal) = (probe.graph.label.clone(), (probe.graph.label)(probe.graph.goal));
            let gap = move |state| gap(&label(state), &goal);
            probe.graph.restricted(move |from, to| gap(to) < gap(from) + slack)
        })
    };
    evidence.searches(closing(0))
        || evidence.searches(closing(1))
        || evidence.has(SearchOptions {
            pop_order: &[PopOrder::FirstOnly],
            searched_graph: &closing(0),
            ..CORRECT_BFS
        })
}

/// Tells the compiler that a closure's graph borrows from its probe's input.
fn searched_graph<F: for<'p> Fn(&Probe<'p>) -> Graph<'p>>(searched_graph: F) -> F {
    searched_graph
}

/// Two mistakes that both return a path that is too long.
#[derive(Clone, Copy, PartialEq)]
pub enum LongPaths {
    DepthFirst,
    OverwrittenDistances,
}

/// The one whose simulation fits the answers better. If they fit equally well, neither is named.
fn cause_of_long_paths(evidence: &Evidence) -> Option<LongPaths> {
    *evidence.long_paths.get_or_init(|| {
        match matches_depth_first(evidence).cmp(&overwrites_distances(evidence)) {
            Ordering::Greater => Some(LongPaths::DepthFirst),
            Ordering::Less => Some(LongPaths::OverwrittenDistances),
            Ordering::Equal => None,
        }
    })
}

fn matches_depth_first(evidence: &Evidence) -> Match {
    let stack = SearchOptions {
        pop_order: &[PopOrder::Newest],
        visited_mark: &[VisitedMark::OnPush, VisitedMark::Settled],
        ..CORRECT_BFS
    };
    if evidence.allows_second_fault {
        use DistanceFrom::{ByPop, ByShrinkingLevel, Carried};
        let (distance_from, visited_mark) =
            (&[Carried, ByPop, ByShrinkingLevel], &visited_marks(evidence)[..3]);
        return evidence.best_match(SearchOptions { distance_from, visited_mark, ..stack });
    }
    let first_found =
        SearchOptions { distance_from: &[DistanceFrom::Carried, DistanceFrom::ByLevel], ..stack };
    evidence
        .best_match(first_found)
        .max(evidence.best_match(SearchOptions { stop_rule: &[StopRule::Never], ..stack }))
}

fn overwrites_distances(evidence: &Evidence) -> Match {
    evidence.best_match(SearchOptions {
        visited_mark: &[VisitedMark::OnPop],
        distance_from: &[DistanceFrom::LookedUp],
        ..CORRECT_BFS
    })
}

/// Whether each search that finds nothing returns one number, which no real path could give.
fn has_wrong_constant_for_no_path(evidence: &Evidence) -> bool {
    let Some(first) = evidence.failures().find(|probe| probe.exhausts_search()) else {
        return false;
    };
    let has_constant = |probe: &Probe| probe.answer() == first.answer();
    first.answer().as_i64().is_some_and(|constant| constant <= 0)
        && evidence.fails_several(|probe| probe.exhausts_search())
        && evidence.probes.iter().all(|probe| !probe.exhausts_search() || has_constant(probe))
        && evidence
            .probes
            .iter()
            .any(|probe| probe.excess().is_some() && !has_constant(probe) && probe.is_far())
}

/// Beside a second fault, the search may mark states late or never.
fn visited_marks(evidence: &Evidence) -> &'static [VisitedMark] {
    use VisitedMark::{Never, OnPop, OnPush, Settled};
    if evidence.allows_second_fault { &[OnPush, OnPop, Settled, Never] } else { &[OnPush] }
}

/// Whether it finds paths that only the problem's rule forbids, and no other path that does not
/// exist. That holds beside any bug that loses paths or miscounts them.
pub fn ignores_the_rule(evidence: &Evidence) -> bool {
    let finds_false_path = |probe: &Probe| !probe.has_path() && probe.finds_path();
    evidence.allows_second_fault
        && evidence.fails_several(finds_false_path)
        && evidence.fails_only(|probe| !finds_false_path(probe) || probe.is_connected())
        && evidence.passes_some(|probe| probe.exhausts_search())
}

pub fn explodes(evidence: &Evidence) -> bool {
    evidence.passes_some(|probe| probe.has_path())
        && evidence
            .fails_only(|probe| probe.exceeds_limit() && probe.instance.reached > MAX_TINY_STATES)
        && evidence.fails_some(|probe| probe.is_explosive())
}

/// The shortest inputs may pass, because a solution often handles them separately.
pub fn is_off_by(evidence: &Evidence, error: i64) -> bool {
    let count = |probe: &Probe| probe.instance.expected.as_i64().filter(|_| probe.has_path());
    let least = evidence.probes.iter().filter_map(|probe| count(probe)).min();
    evidence.fails_only(|probe| probe.excess() == Some(error))
        && evidence.fails_every(|probe| count(probe) > least)
}

/// Whether each count equals the position in the queue of the goal, or of its parent. `queued`
/// selects the levels whose states a solution puts in the queue.
pub fn counts_per_state(evidence: &Evidence, queued: fn(Vec<usize>) -> Vec<usize>) -> bool {
    let is_a_place = |probe: &Probe| {
        let sizes = queued(probe.graph.search().levels.iter().map(Vec::len).collect());
        let before_parents: usize = sizes.iter().rev().skip(2).sum();
        // An unmarked start may be queued a second time.
        let places = before_parents + 1..=sizes.iter().sum::<usize>() + 1;
        probe.excess().is_some_and(|excess| places.contains(&(sizes.len() + excess as usize)))
    };
    evidence.fails_only(|probe| probe.excess() > Some(0))
        && evidence.fails_several(lists_each_once)
        && evidence
            .probes
            .iter()
            .all(|probe| !probe.has_path() || !lists_each_once(probe) || is_a_place(probe))
}

/// Whether a wrong answer describes real paths that are not shortest.
fn takes_a_detour(probe: &Probe) -> bool {
    let kind = probe.lesson.answer_kind;
    let is_counted = |path: &[State]| {
        path.last() == Some(&probe.graph.goal) && kind.count(path.len() - 1) == *probe.answer()
    };
    match kind {
        AnswerKind::Count { .. } => probe.excess() > Some(0) && probe.has_simple_path(is_counted),
        _ => !items(probe.answer()).is_empty() && probe.are_all_paths(probe.answer()),
    }
}
