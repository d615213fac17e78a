//! Lists of edges. The first two columns of each row are its nodes.

use std::collections::{HashMap, HashSet};

use serde_json::Value;

use super::expression::Expression;

/// The nodes are `count` consecutive numbers.
#[derive(Clone, PartialEq, Debug)]
pub struct Nodes {
    pub first: i64,
    pub count: Expression,
}

pub fn ends(edge: &Value) -> [i64; 2] {
    [0, 1].map(|column| edge[column].as_i64().unwrap_or_default())
}

pub fn is_connected(edges: &[Value], nodes: usize) -> bool {
    let mut neighbours = HashMap::<i64, Vec<i64>>::new();
    for [from, to] in edges.iter().map(ends) {
        neighbours.entry(from).or_default().push(to);
        neighbours.entry(to).or_default().push(from);
    }
    let Some([start, _]) = edges.first().map(ends) else { return nodes <= 1 };
    let (mut seen, mut pending) = (HashSet::from([start]), vec![start]);
    while let Some(node) = pending.pop() {
        pending.extend(neighbours[&node].iter().filter(|&&next| seen.insert(next)));
    }
    seen.len() == nodes && neighbours.len() == nodes
}

/// Kahn's algorithm removes every edge exactly when there is no cycle.
pub fn is_acyclic(edges: &[Value]) -> bool {
    let mut targets = HashMap::<i64, Vec<i64>>::new();
    let mut incoming = HashMap::<i64, usize>::new();
    for [from, to] in edges.iter().map(ends) {
        targets.entry(from).or_default().push(to);
        *incoming.entry(to).or_default() += 1;
    }
    let mut free =
        Vec::from_iter(targets.keys().copied().filter(|node| !incoming.contains_key(node)));
    while let Some(node) = free.pop() {
        for target in targets.remove(&node).unwrap_or_default() {
            let count = incoming.entry(target).or_default();
            *count -= 1;
            if *count == 0 {
                free.push(target);
            }
        }
    }
    targets.is_empty()
}
