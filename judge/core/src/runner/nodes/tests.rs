use rstest::rstest;
use serde_json::{Value, json};

use super::{Given, NONE, from_table};
use crate::model::{Nodes, Notation};

fn node(links: &[&str]) -> Nodes {
    Nodes::NAMED_NODE.into_iter().find(|own| own.links == links).unwrap()
}

fn table(nodes: Nodes, value: &Value) -> Vec<i32> {
    let mut given = Given::default();
    let row = given.add(nodes, value);
    given.take_table(nodes, row)
}

/// What a worker sends for a solution that returns its argument.
fn echo(nodes: Nodes, table: &[i32]) -> Vec<i32> {
    let (values, links) = table[2..].split_at(table[1] as usize);
    let (mut links, mut rows) = (links.iter().copied(), Vec::new());
    for (origin, &value) in (0..).zip(values) {
        rows.extend([origin, value]);
        for link in nodes.links {
            let first = links.next().unwrap();
            rows.push(first);
            rows.extend(links.by_ref().take(if Nodes::is_list(link) { first as usize } else { 0 }));
        }
    }
    rows
}

#[rstest]
#[case(Nodes::TREE, json!([5, null, 8, 6]), &[0, 3, 5, 8, 6, -1, 1, 2, -1, -1, -1])]
#[case(Nodes::LINKED, json!([5, 8]), &[0, 2, 5, 8, 1, -1])]
#[case(Nodes::TREE, json!([]), &[-1, 0])]
#[case(node(&["left", "right", "parent"]), json!([5, 8]), &[0, 2, 5, 8, 1, -1, -1, -1, -1, 0])]
#[case(node(&["children"]), json!([5, null, 8, 6, null, null, 7]), &[0, 4, 5, 8, 6, 7, 2, 1, 2, 0, 1, 3, 0])]
#[case(node(&["next"]), json!([5, 8]), &[0, 2, 5, 8, 1, 0])]
#[case(node(&["prev", "next"]), json!([5, 8]), &[0, 2, 5, 8, -1, 1, 0, -1])]
#[case(node(&["next", "random"]), json!([[5, null], [8, 0]]), &[0, 2, 5, 8, 1, -1, -1, 0])]
#[case(node(&["neighbors"]), json!([[2], [1]]), &[0, 2, 1, 2, 1, 1, 1, 0])]
fn the_notation_and_the_table_match(
    #[case] nodes: Nodes,
    #[case] value: Value,
    #[case] numbers: &[i32],
) {
    assert_eq!(table(nodes, &value), numbers);
    assert_eq!(from_table(nodes, &echo(nodes, numbers)), Ok(value));
}

#[test]
fn a_node_that_is_named_by_its_value_is_a_row_of_its_tree() {
    let (mut given, by_value) = (Given::default(), Nodes::TREE.written_as(Notation::Value));
    given.add(Nodes::TREE, &json!([5, 8]));
    assert_eq!([8, 9].map(|value| given.add(by_value, &value.into())), [Some(1), Some(2)]);
}

#[test]
fn a_shared_subtree_is_no_cycle() {
    let shared = [NONE, 5, 1, 1, NONE, 8, -1, -1];
    assert_eq!(from_table(Nodes::TREE, &shared), Ok(json!([5, 8, 8])));
}

#[rstest]
#[case(Nodes::LINKED, &[0, 5, 1, 1, 8, 2, 2, 9, 1], "the node with 9 points back to the node with 8")]
#[case(Nodes { must_be_new: true, ..Nodes::LINKED }, &[NONE, 5, 1, 1, 8, -1], "the node with 8 in your answer is a node of the input")]
#[case(node(&["prev", "next"]), &[0, 5, -1, 1, 1, 8, -1, -1], "`prev` of the node with 8 in your answer is null")]
#[case(node(&["next"]), &[0, 5, 1, 1, 8, 1], "is not circular")]
#[case(node(&["next", "random"]), &[NONE, 5, -1, 1, NONE, 5, -1, -1], "not in the list")]
#[case(node(&["neighbors"]), &[NONE, 1, 1, 1, NONE, 1, 0], "several nodes with 1")]
#[case(Nodes::LINKED.written_as(Notation::Index), &[NONE, 5, -1], "a new node")]
fn nodes_that_no_notation_shows_are_explained(
    #[case] nodes: Nodes,
    #[case] table: &[i32],
    #[case] phrase: &str,
) {
    let reason = from_table(nodes, table).unwrap_err();
    assert!(reason.contains(phrase), "{reason}");
}
