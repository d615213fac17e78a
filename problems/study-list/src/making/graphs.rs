//! Graphs, as lists of edges between the nodes 0 to n - 1.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use fastrand::Rng;
use judge_core::model::{Input, input};

use super::lists::{pick, shuffled};

pub type Edge = [usize; 2];

pub fn path_edges(n: usize) -> Vec<Edge> {
    (1..n).map(|node| [node - 1, node]).collect()
}

/// A deep or a bushy tree. Its edges lead away from node 0, each to a greater node.
pub fn tree_edges(rng: &mut Rng, n: usize) -> Vec<Edge> {
    let reach = pick(rng, &[2, n]);
    (1..n).map(|node| [rng.usize(node.saturating_sub(reach)..node), node]).collect()
}

/// Adds up to `count` new edges. Each leads to a greater node, so they make no directed cycle.
pub fn with_forward_edges(rng: &mut Rng, n: usize, edges: Vec<Edge>, count: usize) -> Vec<Edge> {
    let pairs = (0..count).map(|_| [rng.usize(..n), rng.usize(..n)]);
    with_new_edges(edges, pairs.map(|[a, b]| [a.min(b), a.max(b)]))
}

/// Adds up to `count` new edges, in any direction.
pub fn with_any_edges(rng: &mut Rng, n: usize, edges: Vec<Edge>, count: usize) -> Vec<Edge> {
    with_new_edges(edges, (0..count).map(|_| [rng.usize(..n), rng.usize(..n)]))
}

fn with_new_edges(mut edges: Vec<Edge>, more: impl Iterator<Item = Edge>) -> Vec<Edge> {
    let mut seen = HashSet::<Edge>::from_iter(edges.iter().copied());
    edges.extend(more.filter(|&[a, b]| a != b && seen.insert([a, b])));
    edges
}

/// The same graph with its edges in a random order, and the new name of each node.
pub fn renamed_nodes(rng: &mut Rng, n: usize, edges: Vec<Edge>) -> (Vec<Edge>, Vec<usize>) {
    let names = shuffled(rng, Vec::from_iter(0..n));
    let renamed = edges.into_iter().map(|edge| edge.map(|node| names[node])).collect();
    (shuffled(rng, renamed), names)
}

/// The input `n, edges`, in which neither the names nor any order tell how the graph was made.
pub fn undirected_input(rng: &mut Rng, n: usize, edges: Vec<Edge>) -> Input {
    let (mut edges, _) = renamed_nodes(rng, n, edges);
    edges.iter_mut().for_each(|edge| rng.shuffle(edge));
    input![n, edges]
}

/// Courses that can be taken, with a few more prerequisites that may close a cycle.
pub fn course_plan(rng: &mut Rng, n: usize) -> Input {
    let (forward, any) = (rng.usize(..=2 * n), pick(rng, &[0, 1, 2, n]));
    let edges = with_forward_edges(rng, n, Vec::new(), forward);
    let edges = with_any_edges(rng, n, edges, any);
    input![n, renamed_nodes(rng, n, edges).0]
}

/// Each course needs the next two, so a search that forgets finished courses follows exponentially
/// many paths.
pub fn courses_with_many_paths(rng: &mut Rng, n: usize) -> Input {
    let edges = with_new_edges(path_edges(n), (2..n).map(|node| [node - 2, node]));
    input![n, renamed_nodes(rng, n, edges).0]
}

pub fn courses_in_one_cycle(rng: &mut Rng, n: usize) -> Input {
    let edges = with_new_edges(path_edges(n), [[n - 1, 0]].into_iter());
    input![n, renamed_nodes(rng, n, edges).0]
}

/// `[a, b]` and `[b, a]` are the same edge.
pub fn has_no_repeated_edge(edges: &[Vec<i64>]) -> bool {
    let mut seen = HashSet::new();
    edges.iter().all(|edge| seen.insert((edge[0].min(edge[1]), edge[0].max(edge[1]))))
}

/// The nodes to which directed edges lead from `start`, and `start` itself.
pub fn reachable_nodes<T: Copy + Eq + Hash>(
    start: T,
    edges: impl IntoIterator<Item = [T; 2]>,
) -> HashSet<T> {
    let mut targets = HashMap::<T, Vec<T>>::new();
    edges.into_iter().for_each(|[from, to]| targets.entry(from).or_default().push(to));
    let (mut seen, mut pending) = (HashSet::from([start]), vec![start]);
    while let Some(node) = pending.pop() {
        pending.extend(targets.remove(&node).into_iter().flatten().filter(|&to| seen.insert(to)));
    }
    seen
}
