//! Trees and linked lists on the wire.
//!
//! Each is a table of integers with a row for every node: its value, and then the row of each child,
//! or -1. The first row is the root. A worker only has to number the nodes that it can reach, so it
//! never follows a cycle, and knows nothing of LeetCode's notation.

use std::collections::VecDeque;

use serde_json::Value;

use crate::model::Shape;

const NONE: i32 = -1;
/// Nodes may be shared, so a small table can stand for a huge tree.
const MAX_ITEMS: usize = 5_000_000;

fn links(shape: Shape) -> usize {
    if shape == Shape::Tree { 2 } else { 1 }
}

/// `items` are in LeetCode's notation: after the root, the children of each node in turn.
pub fn to_table(shape: Shape, items: &[Value]) -> Vec<i32> {
    let (links, mut table) = (links(shape), Vec::new());
    for (at, item) in items.iter().enumerate() {
        let Some(value) = item.as_i64() else { continue };
        if let Some(place) = at.checked_sub(1) {
            table[place / links * (links + 1) + 1 + place % links] =
                (table.len() / (links + 1)) as i32;
        }
        table.push(value as i32);
        table.extend(std::iter::repeat_n(NONE, links));
    }
    table
}

/// The error says why no notation can show the nodes.
pub fn from_table(shape: Shape, table: &[i32]) -> Result<Value, String> {
    let rows = Vec::from_iter(table.chunks_exact(links(shape) + 1));
    if let Some((from, to)) = backward_link(&rows) {
        let (noun, from, to) =
            (if shape == Shape::Tree { "tree" } else { "list" }, rows[from][0], rows[to][0]);
        return Err(format!(
            "the {noun} in your answer has a cycle: the node with {from} points back to the node with {to}"
        ));
    }
    let (mut items, mut pending) = (Vec::new(), VecDeque::from([0]));
    while let Some(at) = pending.pop_front() {
        let row = rows.get(at as usize);
        items.push(row.map(|row| row[0]).into());
        pending.extend(row.into_iter().flat_map(|row| &row[1..]));
        if items.len() > MAX_ITEMS {
            return Err("the tree in your answer is far larger than any right one".into());
        }
    }
    while items.last().is_some_and(Value::is_null) {
        items.pop();
    }
    Ok(items.into())
}

/// A link from a node to itself or to one of its ancestors, found by a depth-first search.
fn backward_link(rows: &[&[i32]]) -> Option<(usize, usize)> {
    let (mut is_seen, mut is_on_path) = (vec![false; rows.len()], vec![false; rows.len()]);
    let mut path = vec![(0, rows.first()?[1..].iter())];
    (is_seen[0], is_on_path[0]) = (true, true);
    while let Some((node, children)) = path.last_mut() {
        let node = *node;
        match children.next().map(|&child| child as usize) {
            None => {
                is_on_path[node] = false;
                path.pop();
            }
            Some(child) if child >= rows.len() => {}
            Some(child) if is_on_path[child] => return Some((node, child)),
            Some(child) if is_seen[child] => {}
            Some(child) => {
                (is_seen[child], is_on_path[child]) = (true, true);
                path.push((child, rows[child][1..].iter()));
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use rstest::rstest;
    use serde_json::json;

    use super::*;
    use crate::model::value::items;

    #[rstest]
    #[case(Shape::Tree, json!([5, null, 8, 6]), &[5, -1, 1, 8, 2, -1, 6, -1, -1])]
    #[case(Shape::Linked, json!([5, 8]), &[5, 1, 8, -1])]
    #[case(Shape::Tree, json!([]), &[])]
    fn the_notation_and_the_table_match(
        #[case] shape: Shape,
        #[case] value: Value,
        #[case] table: &[i32],
    ) {
        assert_eq!(to_table(shape, items(&value)), table);
        assert_eq!(from_table(shape, table), Ok(value));
    }

    #[test]
    fn a_shared_subtree_is_no_cycle() {
        assert_eq!(from_table(Shape::Tree, &[5, 1, 1, 8, -1, -1]), Ok(json!([5, 8, 8])));
        let cycle = from_table(Shape::Linked, &[5, 1, 8, 2, 9, 1]).unwrap_err();
        assert!(cycle.ends_with("the node with 9 points back to the node with 8"), "{cycle}");
    }
}
