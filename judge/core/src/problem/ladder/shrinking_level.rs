//! A simulated search for all ladders, whose loop over one level reads the queue's length each time.

use std::collections::{BTreeSet, HashSet, VecDeque};

use crate::model::value::{items, texts};
use crate::model::{Graph, State};
use crate::problem::Order;
use crate::problem::pitfall::common::LEVEL_SIZE_REREAD;
use crate::problem::pitfall::{Evidence, Pitfall, Probe};

/// A larger input is not simulated, because the queue holds whole paths.
const MAX_STATES: usize = 24;
const MAX_PATHS: usize = 5_000;

/// The ladders that it finds, or `None` if there are too many paths.
type Search = fn(&Graph, Order) -> Option<BTreeSet<String>>;

pub static LEVEL_SIZE_REREAD_FOR_ALL: Pitfall = Pitfall {
    example: "126 `level-size-reread`",
    detector: |evidence| {
        let orders = evidence.probes[0].lesson.rules.orders();
        let by_letter: Order = |graph, from, to| {
            let at = graph.changed_letter(from, to).unwrap_or_default();
            at * 256 + usize::from((graph.label)(to).as_bytes()[at])
        };
        let mut orders = orders.iter().copied().chain([by_letter]);
        let styles: [Search; 3] = [
            |graph, order| with_paths(graph, order, false),
            |graph, order| with_paths(graph, order, true),
            with_parents,
        ];
        orders.any(|order| styles.into_iter().any(|search| agrees(evidence, order, search)))
    },
    ..LEVEL_SIZE_REREAD
};

fn agrees(evidence: &Evidence, order: Order, search: Search) -> bool {
    let is_small = |probe: &Probe| {
        probe.graph.states <= MAX_STATES && probe.has_path() && !probe.exceeds_limit()
    };
    let is_alike = |probe: &&Probe| {
        let given = items(probe.answer()).iter().map(|ladder| texts(ladder).join(" "));
        search(&probe.graph, order).is_none_or(|simulated| simulated == given.collect())
    };
    // The failures rule out most solutions at once, so they come first.
    let mut small =
        evidence.failures().chain(evidence.probes.iter().copied()).filter(|probe| is_small(probe));
    evidence.fails_several(is_small) && small.all(|probe| is_alike(&probe))
}

/// The queue holds whole paths.
fn with_paths(graph: &Graph, order: Order, finds_on_push: bool) -> Option<BTreeSet<String>> {
    let (mut queue, mut found) = (VecDeque::from([vec![graph.start]]), BTreeSet::new());
    let (mut visited, mut paths) = (HashSet::<State>::from([graph.start]), 0..MAX_PATHS);
    while found.is_empty() && !queue.is_empty() {
        let (mut reached, mut taken) = (Vec::new(), 0);
        while taken < queue.len() {
            let path = queue.pop_front()?;
            let last = *path.last()?;
            taken += 1;
            if last == graph.goal {
                found.insert(graph.labels(&path).join(" "));
                continue;
            }
            for next in unvisited(graph, order, last, &visited) {
                paths.next()?;
                let longer = [&path[..], &[next]].concat();
                reached.push(next);
                if finds_on_push && next == graph.goal {
                    found.insert(graph.labels(&longer).join(" "));
                } else {
                    queue.push_back(longer);
                }
            }
        }
        visited.extend(reached);
    }
    Some(found)
}

/// The queue holds words, and the ladders are followed back through each word's parents.
fn with_parents(graph: &Graph, order: Order) -> Option<BTreeSet<String>> {
    let (mut queue, mut parents) = (VecDeque::from([graph.start]), vec![Vec::new(); graph.states]);
    let mut visited = HashSet::from([graph.start]);
    while parents[graph.goal].is_empty() && !queue.is_empty() {
        let (mut reached, mut taken) = (HashSet::new(), 0);
        while taken < queue.len() {
            let word = queue.pop_front()?;
            taken += 1;
            for next in unvisited(graph, order, word, &visited) {
                parents[next].push(word);
                queue.extend(reached.insert(next).then_some(next));
            }
        }
        visited.extend(reached);
    }
    let (mut pending, mut found, mut paths) =
        (vec![vec![graph.goal]], BTreeSet::new(), 0..MAX_PATHS);
    while let Some(path) = pending.pop() {
        paths.next()?;
        found.extend((path[0] == graph.start).then(|| graph.labels(&path).join(" ")));
        let earlier = parents[path[0]].iter().filter(|parent| !path.contains(parent));
        pending.extend(earlier.map(|&parent| [&[parent], &path[..]].concat()));
    }
    Some(found)
}

fn unvisited(graph: &Graph, order: Order, from: State, visited: &HashSet<State>) -> Vec<State> {
    let mut neighbours = (graph.neighbours)(from);
    neighbours.retain(|next| !visited.contains(next));
    neighbours.sort_by_key(|&next| order(graph, from, next));
    neighbours
}
