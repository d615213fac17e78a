use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[("least-value", "root = [-10000,-10000,-9999]")],
    small: Small::Mostly(|rng, n| input![BinaryTree::small(rng, n, 10_000)]),
    large: &[
        Large::new("wide", 100_000, |rng, n| input![BinaryTree::large(rng, n, 0, 10_000)]),
        Large::new("path", 2_000, |rng, n| input![BinaryTree::large(rng, n, n, 10_000)]),
    ],
    ..Rules::USUAL
};
