use std::cell::RefCell;
use std::rc::Rc;
use std::slice::Iter;

use judge_core::model::Shape;
use judge_core::problem::{Parameter, Role, Signature};

use crate::json::{FromJson, take};
use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[
        ("empty", "head = [], pos = -1"),
        ("points-to-itself", "head = [1], pos = 0"),
        ("values-that-look-like-marks", "head = [100000,-100000,0,-1,100000,-100000,1], pos = -1"),
    ],
    small: Small::Mostly(half_have_a_cycle),
    large: &[
        Large::new("no-cycle", 10_000, |rng, n| input![numbers(rng, n, -100_000..=100_000), -1]),
        Large::new("long-cycle", 10_000, |rng, n| input![numbers(rng, n, 0..=1), n / 10]),
        Large::new("last-points-to-itself", 10_000, |_, n| input![vec![7; n], n - 1]),
    ],
    signature: Some(with_position),
    ..Rules::USUAL
};

fn half_have_a_cycle(rng: &mut Rng, n: usize) -> Input {
    let position = if rng.bool() { rng.i64(0..n as i64) } else { -1 };
    input![node_values(rng, n, 100_000), position]
}

fn with_position(signature: Signature<'static>) -> Signature<'static> {
    let position = Parameter { role: Role::Cycle, ..Parameter::new(&["pos"], Shape::Int) };
    Signature { parameters: vec![signature.parameters[0], position].leak(), ..signature }
}

/// A `ListNode` owns the next one, so it cannot be in a cycle. The reference reads no values.
pub struct Node {
    pub next: Option<Rc<RefCell<Node>>>,
}

impl FromJson for Option<Rc<RefCell<Node>>> {
    fn from_json(list: &Value) -> Self {
        ints(list).iter().fold(None, |next, _| Some(Rc::new(RefCell::new(Node { next }))))
    }

    fn take(values: &mut Iter<Value>) -> Self {
        let head = Self::from_json(values.next()?);
        let nodes = || std::iter::successors(head.clone(), |node| node.borrow().next.clone());
        if let Ok(position) = usize::try_from(take::<i32>(values)) {
            let (last, entry) = (nodes().last()?, nodes().nth(position));
            last.borrow_mut().next = entry;
        }
        head
    }
}
