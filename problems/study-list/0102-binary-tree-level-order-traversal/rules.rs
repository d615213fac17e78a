use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[("empty", "root = []")],
    small: Small::Mostly(|rng, n| input![BinaryTree::small(rng, n, 1_000)]),
    large: &[
        Large::new("wide", 2_000, |rng, n| input![BinaryTree::large(rng, n, 0, 1_000)]),
        Large::new("path", 1_000, |rng, n| input![BinaryTree::large(rng, n, n, 1_000)]),
    ],
    ..Rules::USUAL
};
