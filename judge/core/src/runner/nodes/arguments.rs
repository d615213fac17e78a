//! From LeetCode's notation to a table.

use serde_json::Value;

use super::{NONE, Row, column};
use crate::model::value::{ints, items};
use crate::model::{Nodes, Notation};

/// The nodes of all the arguments of one call. Every value has been checked against its notation.
#[derive(Default)]
pub struct Given {
    rows: Vec<Row>,
    sent: usize,
}

impl Given {
    /// Adds the nodes of one value, and returns the row that it stands for.
    pub fn add(&mut self, nodes: Nodes, value: &Value) -> Option<usize> {
        let (first, list) = (self.rows.len(), items(value));
        let mut table = Builder { nodes, first, rows: &mut self.rows };
        match nodes.notation {
            Notation::Value => {
                // A problem may ask about a node that is not in the tree.
                let number = value.as_i64()?;
                let known = table.rows.iter().position(|row| i64::from(row.value) == number);
                return Some(known.unwrap_or_else(|| table.push(number)));
            }
            Notation::Levels => table.tree(list, |at, _| ((at - 1) / 2, ["right", "left"][at % 2])),
            Notation::Children => table.tree(list, |at, nodes| (at - nodes - 1, "children")),
            Notation::Chain | Notation::Ring => table.chain(ints(value)),
            Notation::Multilevel => table.multilevel(list),
            Notation::Random => {
                table.chain(list.iter().filter_map(|pair| pair[0].as_i64()));
                for (from, pair) in (first..).zip(list) {
                    pair[1].as_u64().inspect(|&to| table.link(from, "random", first + to as usize));
                }
            }
            Notation::Neighbours => {
                (1..=list.len()).for_each(|number| _ = table.push(number as i64));
                for (from, neighbours) in (first..).zip(list) {
                    for number in ints(neighbours) {
                        table.link(from, "neighbors", first + number as usize - 1);
                    }
                }
            }
            Notation::LinkedLevels | Notation::Index => {}
        }
        if nodes.notation == Notation::Ring {
            self.close_cycle(nodes, first);
        }
        (first < self.rows.len()).then_some(first)
    }

    /// Makes the last node lead to this row, if there is such a row.
    pub fn close_cycle(&mut self, nodes: Nodes, row: usize) {
        if let Some(last) = self.rows.len().checked_sub(1).filter(|&last| row <= last) {
            Builder { nodes, first: 0, rows: &mut self.rows }.link(last, "next", row);
        }
    }

    /// An argument that is this row, with all the rows that have not been sent.
    pub fn take_table(&mut self, nodes: Nodes, own: Option<usize>) -> Vec<i32> {
        let new = &self.rows[std::mem::replace(&mut self.sent, self.rows.len())..];
        let mut table = vec![own.map_or(NONE, |row| row as i32), new.len() as i32];
        table.extend(new.iter().map(|row| row.value));
        for (name, targets) in new.iter().flat_map(|row| nodes.links.iter().zip(&row.links)) {
            if Nodes::is_list(name) {
                table.push(targets.len() as i32);
            } else if targets.is_empty() {
                table.push(NONE);
            }
            table.extend(targets.iter().map(|&row| row as i32));
        }
        table
    }
}

/// Adds the rows of one value, from the row `first` on.
struct Builder<'a> {
    nodes: Nodes,
    first: usize,
    rows: &'a mut Vec<Row>,
}

impl Builder<'_> {
    fn push(&mut self, value: i64) -> usize {
        self.rows
            .push(Row { value: value as i32, links: vec![Vec::new(); self.nodes.links.len()] });
        self.rows.len() - 1
    }

    /// This does nothing if the class has no such field.
    fn link(&mut self, from: usize, name: &str, to: usize) {
        if let Some(column) = column(self.nodes, name) {
            self.rows[from].links[column].push(to);
        }
    }

    /// `parent` gets an item's position and the number of nodes before it. It gives the number of the
    /// parent among those, and the parent's field.
    fn tree(&mut self, list: &[Value], parent: fn(usize, usize) -> (usize, &'static str)) {
        for (at, item) in list.iter().enumerate() {
            let letter = item.as_str().and_then(|text| text.bytes().next()).map(i64::from);
            let Some(row) = item.as_i64().or(letter).map(|value| self.push(value)) else {
                continue;
            };
            if at > 0 {
                let (number, field) = parent(at, row - self.first);
                self.link(self.first + number, field, row);
                self.link(row, "parent", self.first + number);
            }
        }
    }

    fn chain(&mut self, values: impl IntoIterator<Item = i64>) {
        for (at, value) in values.into_iter().enumerate() {
            let row = self.push(value);
            if at > 0 {
                self.link(row - 1, "next", row);
                self.link(row, "prev", row - 1);
            }
        }
    }

    fn multilevel(&mut self, list: &[Value]) {
        let mut parent = None;
        // After the null that ends a level, each further one skips a node of that level.
        for level in list.split(Value::is_null) {
            let start = self.rows.len();
            if level.is_empty() {
                parent = parent.map(|row| row + 1);
                continue;
            }
            self.chain(level.iter().filter_map(Value::as_i64));
            if let Some(parent) = parent.replace(start).filter(|&row| row < start) {
                self.link(parent, "child", start);
            }
        }
    }
}
