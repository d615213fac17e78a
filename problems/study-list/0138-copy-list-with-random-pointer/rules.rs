use std::cell::RefCell;
use std::rc::Rc;

use judge_core::model::value::items;
use judge_core::model::{Nodes, Notation};
use judge_core::problem::{Parameter, Signature};

use crate::json::{FromJson, IntoJson};
use crate::making::*;

pub const RULES: Rules = Rules {
    promise: Some(is_legal),
    edge_cases: &[("empty", "head = []")],
    small: Small::Only(with_random_links),
    count: Some(1_000),
    large: &[Large::new("random", 1_000, with_random_links)],
    simpler: Some(without_a_node),
    signature: Some(of_a_copy),
    ..Rules::USUAL
};

fn is_legal(input: &Input) -> bool {
    let pairs = input.rows(0);
    pairs.len() <= 1_000 && pairs.iter().all(|pair| pair[0].abs() <= 10_000)
}

fn with_random_links(rng: &mut Rng, n: usize) -> Input {
    let values = node_values(rng, n, 10_000);
    let pair = |value| vec![Some(value), (rng.u8(..4) > 0).then(|| rng.i64(0..n as i64))];
    input![Vec::from_iter(values.into_iter().map(pair))]
}

fn without_a_node(input: &Input) -> Vec<Input> {
    let pairs = input.rows(0);
    let without = |removed: i64| {
        let moved = |&to: &i64| (to != removed).then_some(to - i64::from(to > removed));
        let kept = (0..).zip(&pairs).filter(|&(at, _)| at != removed);
        let kept = kept.map(|(_, pair)| vec![Some(pair[0]), pair.get(1).and_then(moved)]);
        input![Vec::from_iter(kept)]
    };
    (0..pairs.len() as i64).rev().take(50).map(without).collect()
}

fn of_a_copy(signature: Signature<'static>) -> Signature<'static> {
    let nodes = Nodes::NAMED_NODE.into_iter().find(|own| own.notation == Notation::Random);
    let nodes = nodes.expect("the judge knows this kind of node");
    Signature {
        parameters: vec![Parameter { shape: nodes.shape(), ..signature.parameters[0] }].leak(),
        answer: Nodes { must_be_new: true, ..nodes }.shape(),
        ..signature
    }
}

pub struct Node {
    pub val: i32,
    pub next: Option<Rc<RefCell<Node>>>,
    pub random: Option<Rc<RefCell<Node>>>,
}

impl Node {
    pub fn new(val: i32) -> Node {
        Node { val, next: None, random: None }
    }
}

impl FromJson for Option<Rc<RefCell<Node>>> {
    fn from_json(list: &Value) -> Self {
        let node = |pair: &Value| Rc::new(RefCell::new(Node::new(i32::from_json(&pair[0]))));
        let nodes = Vec::from_iter(items(list).iter().map(node));
        for (at, pair) in items(list).iter().enumerate() {
            let mut node = nodes[at].borrow_mut();
            node.next = nodes.get(at + 1).cloned();
            node.random = pair[1].as_u64().map(|to| nodes[to as usize].clone());
        }
        nodes.first().cloned()
    }
}

impl IntoJson for Option<Rc<RefCell<Node>>> {
    fn into_json(self) -> Value {
        let nodes = Vec::from_iter(std::iter::successors(self, |node| node.borrow().next.clone()));
        let pair = |node: &Rc<RefCell<Node>>| {
            let Node { val, random, .. } = &*node.borrow();
            let index_of = |to| nodes.iter().position(|own| Rc::ptr_eq(own, to));
            Value::Array(vec![(*val).into(), random.as_ref().and_then(index_of).into()])
        };
        nodes.iter().map(pair).collect()
    }
}
