use judge_core::model::{Nodes, Notation};
use judge_core::problem::{Parameter, Signature};

use crate::making::*;

pub const RULES: Rules = Rules {
    small: Small::Only(any_two_nodes),
    large: &[
        Large::new("wide", 99_999, |rng, n| near_the_bottom(rng, n + 1, 0)),
        Large::new("path", 2_000, |rng, n| near_the_bottom(rng, n + 1, n)),
    ],
    shown: Some(|subtree| subtree[0].clone()),
    signature: Some(with_named_nodes),
    same_method: &[236, 1644],
    ..Rules::USUAL
};

fn any_two_nodes(rng: &mut Rng, n: usize) -> Input {
    let reach = pick(rng, &[n as i64, n as i64, 1_000_000_000]);
    let values = sorted(distinct(rng, n + 1, -reach..=reach));
    let ends = shuffled(rng, values.clone());
    input![BinaryTree::of_any_form(rng, values), ends[0], ends[1]]
}

fn near_the_bottom(rng: &mut Rng, n: usize, path: usize) -> Input {
    let values = Vec::from_iter((0..n as i64).map(|at| 20_000 * at - 1_000_000_000));
    let tree = BinaryTree::below_a_path(rng, values, path);
    let order = tree.preorder();
    input![tree, order[n - 1], order[n.saturating_sub(5)]]
}

fn with_named_nodes(signature: Signature<'static>) -> Signature<'static> {
    let node = Nodes::TREE.written_as(Notation::Value).shape();
    let [root, p, q] = [0, 1, 2].map(|at| signature.parameters[at]);
    let parameters = vec![root, Parameter { shape: node, ..p }, Parameter { shape: node, ..q }];
    Signature { parameters: parameters.leak(), answer: node, ..signature }
}
