//! Binary trees, and LeetCode's notation for them. Nothing here is recursive, since a tree can be
//! one long path.

use std::collections::VecDeque;

use serde_json::Value;

/// A position in [`Tree::nodes`], or no node.
pub type Link = Option<usize>;

#[derive(Clone)]
pub struct Tree {
    /// The root is first.
    pub nodes: Vec<Node>,
}

#[derive(Clone)]
pub struct Node {
    pub value: Value,
    pub children: [Link; 2],
}

impl Tree {
    pub fn from_levels(levels: &[Value]) -> Tree {
        let mut nodes = Vec::<Node>::new();
        for (at, value) in levels.iter().enumerate().filter(|(_, value)| !value.is_null()) {
            let child = Some(nodes.len());
            if let Some(place) = at.checked_sub(1)
                && let Some(parent) = nodes.get_mut(place / 2)
            {
                parent.children[place % 2] = child;
            }
            nodes.push(Node { value: value.clone(), children: [None; 2] });
        }
        Tree { nodes }
    }

    pub fn root(&self) -> Link {
        (!self.nodes.is_empty()).then_some(0)
    }

    /// The notation for the tree in which each link leads to where `follow` says.
    pub fn to_levels(&self, follow: impl Fn(usize) -> Link) -> Vec<Value> {
        let (mut levels, mut pending) = (Vec::new(), VecDeque::from([self.root()]));
        while let Some(link) = pending.pop_front() {
            let node = link.and_then(&follow).map(|at| &self.nodes[at]);
            levels.push(node.map_or(Value::Null, |node| node.value.clone()));
            pending.extend(node.into_iter().flat_map(|node| node.children));
        }
        while levels.last().is_some_and(Value::is_null) {
            levels.pop();
        }
        levels
    }

    /// The positions of the nodes, from left to right.
    pub fn in_order(&self) -> Vec<usize> {
        let (mut order, mut ancestors, mut next) = (Vec::new(), Vec::new(), self.root());
        loop {
            while let Some(at) = next {
                ancestors.push(at);
                next = self.nodes[at].children[0];
            }
            let Some(at) = ancestors.pop() else { return order };
            order.push(at);
            next = self.nodes[at].children[1];
        }
    }

    pub fn values_in_order(&self) -> Vec<&Value> {
        self.in_order().into_iter().map(|at| &self.nodes[at].value).collect()
    }
}
