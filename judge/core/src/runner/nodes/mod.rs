//! Nodes on the wire. They are a table of integers with a row for every node, so a worker never follows
//! a cycle, and knows nothing of LeetCode's notation.
//!
//! A link is the row that it leads to, or -1. A field with a list of nodes is its length and its links.
//!
//! - An argument: its own row, the number of new rows, their values, and then the links of each. The
//!   rows of all the arguments of a call are numbered together, so an argument may be inside another.
//! - An answer has every node that it can reach, with itself first. A row is the row that this node had
//!   among the arguments or -1, its value, and its links. These links count the answer's own rows.

mod answer;
mod arguments;
#[cfg(test)]
mod tests;

use crate::model::Nodes;
pub use answer::from_table;
pub use arguments::Given;

const NONE: i32 = -1;

struct Row {
    value: i32,
    /// For each field, the rows that it leads to.
    links: Vec<Vec<usize>>,
}

fn column(nodes: Nodes, link: &str) -> Option<usize> {
    nodes.links.iter().position(|own| *own == link)
}
