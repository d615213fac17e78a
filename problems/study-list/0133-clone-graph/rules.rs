use crate::making::*;

use std::cell::RefCell;
use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;

use judge_core::model::{Nodes, Notation};
use judge_core::problem::{Parameter, Signature};

use crate::json::{FromJson, IntoJson};

pub const RULES: Rules = Rules {
    signature: Some(with_graph_nodes),
    promise: Some(is_connected_graph),
    simpler: Some(smaller_graphs),
    edge_cases: &[("empty-graph", "node = []"), ("one-node", "node = [[]]")],
    small: Small::Only(|rng, n| {
        let more_edges = rng.usize(..=n);
        connected(rng, n, more_edges)
    }),
    count: Some(500),
    large: &[
        Large::new("many-edges", 100, |rng, n| connected(rng, n, n * n)),
        Large::new("one-path", 100, |rng, n| as_input(rng, n, path_edges(n))),
    ],
    ..Rules::USUAL
};

fn with_graph_nodes(declared: Signature<'static>) -> Signature<'static> {
    let is_graph = |nodes: &Nodes| nodes.notation == Notation::Neighbours;
    let nodes = Nodes::NAMED_NODE.into_iter().find(is_graph).expect("the judge knows graphs");
    let parameters = vec![Parameter::new(&["node", "adjList"], nodes.shape())].leak();
    Signature { parameters, answer: Nodes { must_be_new: true, ..nodes }.shape(), ..declared }
}

fn edges_of(lists: &[Vec<i64>]) -> impl Iterator<Item = [i64; 2]> {
    (1..).zip(lists).flat_map(|(from, list)| list.iter().map(move |&to| [from, to]))
}

fn is_connected_graph(input: &Input) -> bool {
    let (lists, mut edges) = (input.rows(0), HashSet::new());
    lists.len() <= 100
        && edges_of(&lists).all(|[a, b]| a != b && edges.insert([a, b]))
        && edges.iter().all(|&[a, b]| edges.contains(&[b, a]))
        && reachable_nodes(1, edges).len() == lists.len().max(1)
}

/// Each lacks one node or one edge.
fn smaller_graphs(input: &Input) -> Vec<Input> {
    let lists = input.rows(0);
    let without_node = |node: i64| {
        let mut lists = lists.clone();
        lists.remove(node as usize - 1);
        lists.iter_mut().for_each(|list| list.retain(|&other| other != node));
        lists.iter_mut().flatten().filter(|other| **other > node).for_each(|other| *other -= 1);
        input![lists]
    };
    let without_edge = |[a, b]: [i64; 2]| {
        let mut lists = lists.clone();
        lists[a as usize - 1].retain(|&other| other != b);
        lists[b as usize - 1].retain(|&other| other != a);
        input![lists]
    };
    // Every candidate is a copy of the graph, so a dense one must not try all its edges at once.
    let edges = edges_of(&lists).filter(|[a, b]| a < b).take(100);
    (1..=lists.len() as i64).map(without_node).chain(edges.map(without_edge)).collect()
}

fn connected(rng: &mut Rng, n: usize, more_edges: usize) -> Input {
    let tree = tree_edges(rng, n);
    let edges = with_forward_edges(rng, n, tree, more_edges);
    as_input(rng, n, edges)
}

fn as_input(rng: &mut Rng, n: usize, edges: Vec<Edge>) -> Input {
    let mut lists = vec![Vec::new(); n];
    for [a, b] in renamed_nodes(rng, n, edges).0 {
        lists[a].push(b + 1);
        lists[b].push(a + 1);
    }
    input![Vec::from_iter(lists.into_iter().map(sorted))]
}

/// LeetCode has no template in Rust, so this is the type that the judge gives to a file.
pub struct Node {
    pub val: i32,
    pub neighbors: Vec<Rc<RefCell<Node>>>,
}

impl Node {
    pub fn new(val: i32) -> Node {
        Node { val, neighbors: Vec::new() }
    }
}

impl FromJson for Option<Rc<RefCell<Node>>> {
    fn from_json(value: &Value) -> Self {
        let lists = Vec::<Vec<i32>>::from_json(value);
        let new = |val| Rc::new(RefCell::new(Node::new(val)));
        let nodes = Vec::from_iter((1..=lists.len() as i32).map(new));
        for (node, list) in nodes.iter().zip(lists) {
            let neighbors = list.into_iter().map(|val| nodes[val as usize - 1].clone());
            node.borrow_mut().neighbors.extend(neighbors);
        }
        nodes.first().cloned()
    }
}

impl IntoJson for Option<Rc<RefCell<Node>>> {
    fn into_json(self) -> Value {
        let (mut lists, mut pending) = (BTreeMap::new(), Vec::from_iter(self));
        while let Some(node) = pending.pop() {
            let node = node.borrow();
            lists.entry(node.val).or_insert_with(|| {
                pending.extend(node.neighbors.iter().cloned());
                sorted(node.neighbors.iter().map(|other| other.borrow().val).collect())
            });
        }
        lists.into_values().collect()
    }
}
