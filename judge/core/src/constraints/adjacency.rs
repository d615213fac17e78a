//! Adjacency lists. The nodes are numbered from 0, and row `i` has the neighbours of node `i`.

use std::collections::{BTreeSet, HashSet};

use fastrand::Rng;
use serde_json::Value;

use super::Constraints;
use super::place::{Place, Quantity};
use crate::model::value::ints;

impl Constraints {
    /// A list whose rows may be empty, and whose items are limited by its own length.
    pub(super) fn adjacency_list(&self) -> Option<Place> {
        self.links.iter().find_map(|link| {
            let [item, nodes] = link.quantities[..] else { return None };
            let list = nodes.place;
            let is_limited_by_its_list =
                list.depth() == 0 && item.place == list.each().each() && !item.is_length();
            let row = Quantity::at(list.each(), &self.shapes)?;
            (is_limited_by_its_list && self.ranges.of(row).low == 0.0).then_some(list)
        })
    }
}

/// Each edge is in the rows of both its nodes.
pub fn is_undirected(rows: &[Value]) -> bool {
    let edges_from = |(from, row)| ints(row).into_iter().map(move |to| (from, to));
    let edges = HashSet::<(i64, i64)>::from_iter((0..).zip(rows).flat_map(edges_from));
    edges.iter().all(|&(from, to)| edges.contains(&(to, from)))
}

/// Random edges, with no loop and no repeat. No row gets more than `longest` items.
pub fn undirected(rng: &mut Rng, nodes: usize, tries: usize, longest: usize) -> Value {
    let mut rows = vec![BTreeSet::new(); nodes];
    for _ in (0..tries).filter(|_| nodes > 0) {
        let (one, other) = (rng.usize(..nodes), rng.usize(..nodes));
        if one != other && rows[one].len().max(rows[other].len()) < longest {
            rows[one].insert(other);
            rows[other].insert(one);
        }
    }
    rows.into_iter().map(Value::from_iter).collect()
}

/// Each node leads to the next `longest` nodes, so there are very many paths and no cycle.
pub fn dense(nodes: usize, longest: usize) -> Value {
    (0..nodes).map(|from| Value::from_iter((from + 1..nodes).take(longest))).collect()
}

/// The graph without each node in turn, and then without the edges between each pair of nodes.
pub fn smaller(rows: &[Value]) -> impl Iterator<Item = Value> {
    let numbered = move || (0_i64..).zip(rows.iter().map(ints));
    let without_node = move |gone: i64| -> Value {
        let renumbered = |row: Vec<i64>| {
            let kept = row.into_iter().filter(|&to| to != gone);
            Value::from_iter(kept.map(|to| to - i64::from(to > gone)))
        };
        numbered().filter(|(from, _)| *from != gone).map(|(_, row)| renumbered(row)).collect()
    };
    let without_edge = move |gone: [i64; 2]| -> Value {
        let kept = |(from, row): (i64, Vec<i64>)| {
            Value::from_iter(row.into_iter().filter(|&to| gone != [from, to] && gone != [to, from]))
        };
        numbered().map(kept).collect()
    };
    let edges = numbered().flat_map(|(from, row)| row.into_iter().map(move |to| [from, to]));
    (0..rows.len() as i64).map(without_node).chain(edges.map(without_edge))
}
