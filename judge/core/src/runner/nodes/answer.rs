//! From a table to LeetCode's notation. Each error says why no notation can show the nodes.

use std::collections::VecDeque;

use serde_json::{Value, json};

use super::{NONE, Row, column};
use crate::model::nodes::{CYCLE_AT, END_OF_LEVEL, NO_CYCLE, NO_NODE};
use crate::model::{Nodes, Notation};

/// Nodes may be shared, so a small table can stand for a huge tree.
const MAX_ITEMS: usize = 5_000_000;

struct Answer {
    nodes: Nodes,
    rows: Vec<Row>,
    /// The row that each node had among the arguments, or [`NONE`].
    origins: Vec<i32>,
}

pub fn from_table(nodes: Nodes, table: &[i32]) -> Result<Value, String> {
    let answer = Answer::read(nodes, table).ok_or("the nodes in your answer cannot be read")?;
    if nodes.must_be_new
        && let Some(row) = answer.origins.iter().position(|&origin| origin != NONE)
    {
        return Err(format!(
            "{} in your answer is a node of the input. A deep copy has only new nodes",
            answer.name(row)
        ));
    }
    match (nodes.notation, answer.origins.first()) {
        (Notation::Value, None) => Ok(NO_NODE.into()),
        (Notation::Value, _) => Ok(answer.value(0)),
        (Notation::Index, None) => Ok(NO_CYCLE.into()),
        (Notation::Index, Some(&NONE)) => {
            Err("your answer is a new node, and not one of the list".into())
        }
        (Notation::Index, Some(index)) => Ok(format!("{CYCLE_AT}{index}").into()),
        (_, None) => Ok(json!([])),
        (Notation::Levels, _) => answer.tree(&["left", "right"]),
        (Notation::Children, _) => answer.tree(&["children"]),
        (Notation::LinkedLevels, _) => answer.linked_levels(),
        (Notation::Chain | Notation::Multilevel, _) => answer.list(),
        (Notation::Ring, _) => answer.ring(),
        (Notation::Random, _) => answer.list_with_random(),
        (Notation::Neighbours, _) => answer.graph(),
    }
}

impl Answer {
    fn read(nodes: Nodes, table: &[i32]) -> Option<Answer> {
        let (mut numbers, mut rows, mut origins) = (table.iter().copied(), Vec::new(), Vec::new());
        while let Some(origin) = numbers.next() {
            let (value, mut links) = (numbers.next()?, Vec::new());
            for link in nodes.links {
                let count = if Nodes::is_list(link) { numbers.next()? as usize } else { 1 };
                let targets = numbers.by_ref().take(count).filter(|&row| row != NONE);
                links.push(Vec::from_iter(targets.map(|row| row as usize)));
            }
            rows.push(Row { value, links });
            origins.push(origin);
        }
        let is_whole =
            rows.iter().flat_map(|row| row.links.iter().flatten()).all(|&to| to < rows.len());
        is_whole.then_some(Answer { nodes, rows, origins })
    }

    fn value(&self, row: usize) -> Value {
        self.rows[row].value.into()
    }

    fn name(&self, row: usize) -> String {
        format!("the node with {}", self.rows[row].value)
    }

    /// It is empty if the class has no such field.
    fn targets(&self, row: usize, link: &str) -> &[usize] {
        column(self.nodes, link).map_or(&[], |column| &self.rows[row].links[column])
    }

    fn target(&self, row: usize, link: &str) -> Option<usize> {
        self.targets(row, link).first().copied()
    }

    /// For a field that the notation does not show, if the class has it.
    fn ensure_link(&self, row: usize, link: &str, right: Option<usize>) -> Result<(), String> {
        let found = self.target(row, link);
        if found == right || column(self.nodes, link).is_none() {
            return Ok(());
        }
        let [found, right] =
            [found, right].map(|own| own.map_or("null".into(), |row| self.name(row)));
        Err(format!(
            "`{link}` of {} in your answer is {found}, but must be {right}",
            self.name(row)
        ))
    }

    /// A depth-first search for a link from a node to itself or to one of its ancestors.
    fn ensure_no_cycle(&self, noun: &str, links: &[&str]) -> Result<(), String> {
        let children = |row| links.iter().flat_map(move |link| self.targets(row, link)).copied();
        let (mut is_seen, mut is_on_path) =
            (vec![false; self.rows.len()], vec![false; self.rows.len()]);
        let mut path = vec![(0, children(0))];
        (is_seen[0], is_on_path[0]) = (true, true);
        while let Some((node, rest)) = path.last_mut() {
            let node = *node;
            match rest.next() {
                None => {
                    is_on_path[node] = false;
                    path.pop();
                }
                Some(child) if is_on_path[child] => {
                    let (from, to) = (self.name(node), self.name(child));
                    return Err(format!(
                        "the {noun} in your answer has a cycle: {from} points back to {to}"
                    ));
                }
                Some(child) if is_seen[child] => {}
                Some(child) => {
                    (is_seen[child], is_on_path[child]) = (true, true);
                    path.push((child, children(child)));
                }
            }
        }
        Ok(())
    }

    fn tree(&self, links: &[&str]) -> Result<Value, String> {
        self.ensure_no_cycle("tree", links)?;
        self.ensure_link(0, "parent", None)?;
        let (mut items, mut pending) = (vec![self.value(0)], VecDeque::from([0]));
        while let Some(row) = pending.pop_front() {
            for link in links {
                let children = self.targets(row, link);
                // A null stands before a list of children, and for a missing child.
                if Nodes::is_list(link) || children.is_empty() {
                    items.push(Value::Null);
                }
                for &child in children {
                    self.ensure_link(child, "parent", Some(row))?;
                    items.push(self.value(child));
                    pending.push_back(child);
                }
            }
            if items.len() > MAX_ITEMS {
                return Err("the tree in your answer is far larger than any right one".into());
            }
        }
        while items.last().is_some_and(Value::is_null) {
            items.pop();
        }
        Ok(items.into())
    }

    /// The rows from `first` on. A cycle ends it too, when it has more rows than the table.
    fn follow(&self, first: usize, link: &str) -> Vec<usize> {
        let rows = std::iter::successors(Some(first), |&row| self.target(row, link));
        rows.take(self.rows.len() + 1).collect()
    }

    fn linked_levels(&self) -> Result<Value, String> {
        self.ensure_no_cycle("tree", &["left", "right", "next"])?;
        let (mut items, mut first) = (Vec::new(), Some(0));
        while let Some(level) = first.map(|row| self.follow(row, "next")) {
            items.extend(level.iter().map(|&row| self.value(row)).chain([END_OF_LEVEL.into()]));
            first = level
                .iter()
                .find_map(|&row| self.target(row, "left").or(self.target(row, "right")));
        }
        Ok(items.into())
    }

    fn rows_of_list(&self) -> Result<Vec<usize>, String> {
        self.ensure_no_cycle("list", &["next"])?;
        Ok(self.follow(0, "next"))
    }

    fn list(&self) -> Result<Value, String> {
        let (rows, mut previous) = (self.rows_of_list()?, None);
        for &row in &rows {
            self.ensure_link(row, "prev", previous.replace(row))?;
            self.ensure_link(row, "child", None)?;
        }
        Ok(rows.into_iter().map(|row| self.value(row)).collect())
    }

    fn ring(&self) -> Result<Value, String> {
        // The nodes of a tree become a list through `right` and `left`.
        let forward = if column(self.nodes, "next").is_some() { "next" } else { "right" };
        let rows = self.follow(0, forward);
        let Some(last) = rows[1..].iter().position(|&row| row == 0) else {
            return Err(format!(
                "the list in your answer is not circular: `{forward}` never leads back to its first node"
            ));
        };
        for pair in rows[..last + 2].windows(2) {
            self.ensure_link(pair[1], "left", Some(pair[0]))?;
        }
        Ok(rows[..=last].iter().map(|&row| self.value(row)).collect())
    }

    fn list_with_random(&self) -> Result<Value, String> {
        let (rows, mut indices) = (self.rows_of_list()?, vec![None; self.rows.len()]);
        rows.iter().enumerate().for_each(|(index, &row)| indices[row] = Some(index));
        let pair = |row: usize| match self.target(row, "random").map(|to| indices[to]) {
            Some(None) => Err(format!(
                "`random` of {} in your answer leads to a node that is not in the list",
                self.name(row)
            )),
            index => Ok(json!([self.value(row), index.flatten()])),
        };
        rows.iter().map(|&row| pair(row)).collect()
    }

    fn graph(&self) -> Result<Value, String> {
        let mut by_value = Vec::from_iter(0..self.rows.len());
        by_value.sort_by_key(|&row| self.rows[row].value);
        if let Some(pair) =
            by_value.windows(2).find(|pair| self.value(pair[0]) == self.value(pair[1]))
        {
            return Err(format!(
                "the graph in your answer has several nodes with {}",
                self.value(pair[0])
            ));
        }
        if self.value(0) != 1 {
            return Err(format!("your answer is {}, but must be the node with 1", self.name(0)));
        }
        if let Some((_, missing)) =
            by_value.iter().zip(1_i32..).find(|&(&row, value)| self.value(row) != value)
        {
            return Err(format!("the graph in your answer has no node with {missing}"));
        }
        let neighbours = |&row: &usize| {
            let mut values = Vec::from_iter(
                self.targets(row, "neighbors").iter().map(|&to| self.rows[to].value),
            );
            values.sort_unstable();
            values
        };
        Ok(by_value.iter().map(neighbours).collect())
    }
}
