use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[("empty", "root = []")],
    small: Small::Mostly(|rng, n| input![BinaryTree::small(rng, n, 100)]),
    large: &[
        Large::new("wide", 10_000, |rng, n| input![BinaryTree::large(rng, n, 0, 100)]),
        Large::new("path", 2_000, |rng, n| input![BinaryTree::large(rng, n, n, 100)]),
    ],
    ..Rules::USUAL
};
