use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[("empty", "root = []")],
    small: Small::Mostly(|rng, n| input![BinaryTree::small(rng, n, 100)]),
    large: &[
        Large::new("wide", 100, |rng, n| input![BinaryTree::large(rng, n, 0, 100)]),
        Large::new("path", 100, |rng, n| input![BinaryTree::large(rng, n, n, 100)]),
    ],
    ..Rules::USUAL
};
