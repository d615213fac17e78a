//! Binary trees, and the values of nodes. Nothing here is recursive, since a tree can be one long path.

use std::collections::VecDeque;

use fastrand::Rng;
use serde_json::Value;

use super::lists::{numbers, pick};

/// Values from `-limit` to `limit`. They are often close to 0, so that many are equal.
pub fn node_values(rng: &mut Rng, count: usize, limit: i64) -> Vec<i64> {
    let reach = pick(rng, &[1, 9, 9, limit]);
    let least = if rng.u8(..4) == 0 { 0 } else { -reach };
    numbers(rng, count, least..=reach)
}

/// The nodes are numbered from left to right, so sorted values give a search tree of any form.
#[derive(Clone)]
pub struct BinaryTree {
    root: Option<usize>,
    values: Vec<i64>,
    children: Vec<[Option<usize>; 2]>,
}

impl BinaryTree {
    /// `on_the_left` gets the size of each subtree, from the top down, and says how many of its nodes
    /// are on the left of its root.
    pub fn new(values: Vec<i64>, mut on_the_left: impl FnMut(usize) -> usize) -> BinaryTree {
        let (mut root, mut children) = (None, vec![[None; 2]; values.len()]);
        let mut pending = vec![(0..values.len(), None::<(usize, usize)>)];
        while let Some((nodes, place)) = pending.pop() {
            if nodes.is_empty() {
                continue;
            }
            let top = nodes.start + on_the_left(nodes.len());
            match place {
                Some((parent, side)) => children[parent][side] = Some(top),
                None => root = Some(top),
            }
            pending.push((nodes.start..top, Some((top, 0))));
            pending.push((top + 1..nodes.end, Some((top, 1))));
        }
        BinaryTree { root, values, children }
    }

    /// It may be full, thin, or anything between.
    pub fn of_any_form(rng: &mut Rng, values: Vec<i64>) -> BinaryTree {
        let style = rng.u8(..4);
        BinaryTree::new(values, |size| match style {
            0 => rng.usize((size - 1) / 2..=size / 2),
            1 if rng.u8(..3) > 0 => pick(rng, &[0, size - 1]),
            _ => rng.usize(..size),
        })
    }

    /// The first `path` nodes have one child each, on either side. The others form a wide tree.
    pub fn below_a_path(rng: &mut Rng, values: Vec<i64>, path: usize) -> BinaryTree {
        let wide_part = values.len() - path;
        BinaryTree::new(values, |size| match size > wide_part {
            true => pick(rng, &[0, size - 1]),
            false => rng.usize(..size),
        })
    }

    /// Of any form, with values from `-limit` to `limit`.
    pub fn small(rng: &mut Rng, n: usize, limit: i64) -> BinaryTree {
        let values = node_values(rng, n, limit);
        BinaryTree::of_any_form(rng, values)
    }

    /// It starts with a path of `path` nodes, and has values from `-limit` to `limit`.
    pub fn large(rng: &mut Rng, n: usize, path: usize, limit: i64) -> BinaryTree {
        let values = numbers(rng, n, -limit..=limit);
        BinaryTree::below_a_path(rng, values, path)
    }

    pub fn subtree(&self, node: usize) -> BinaryTree {
        BinaryTree { root: Some(node), ..self.clone() }
    }

    /// One node gets another value, swaps its children, or loses one. That may change nothing.
    pub fn change_a_node(&mut self, rng: &mut Rng) {
        let node = pick(rng, &self.nodes_in_preorder());
        let (value, children) = (&mut self.values[node], &mut self.children[node]);
        match rng.u8(..5) {
            0 => *value += if *value > 0 { -1 } else { 1 },
            1 | 2 => children.reverse(),
            _ => children[rng.usize(..2)] = None,
        }
    }

    pub fn preorder(&self) -> Vec<i64> {
        self.nodes_in_preorder().into_iter().map(|node| self.values[node]).collect()
    }

    fn nodes_in_preorder(&self) -> Vec<usize> {
        let (mut order, mut pending) = (Vec::new(), Vec::from_iter(self.root));
        while let Some(node) = pending.pop() {
            order.push(node);
            pending.extend(self.children[node].into_iter().rev().flatten());
        }
        order
    }
}

/// LeetCode's notation.
impl From<BinaryTree> for Value {
    fn from(tree: BinaryTree) -> Value {
        let (mut levels, mut pending) = (Vec::new(), VecDeque::from([tree.root]));
        while let Some(link) = pending.pop_front() {
            levels.push(link.map(|node| tree.values[node]));
            pending.extend(link.into_iter().flat_map(|node| tree.children[node]));
        }
        while levels.last() == Some(&None) {
            levels.pop();
        }
        levels.into()
    }
}
