use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[
        ("empty", "root = []"),
        ("values-that-look-like-marks", "root = [-1,0,1000,-1000,null,35,44]"),
    ],
    small: Small::Mostly(|rng, n| input![BinaryTree::small(rng, n, 1_000)]),
    large: &[
        Large::new("wide", 10_000, |rng, n| input![BinaryTree::large(rng, n, 0, 1_000)]),
        Large::new("path", 1_000, |rng, n| input![BinaryTree::large(rng, n, n, 1_000)]),
    ],
    same_method: &[449],
    ..Rules::USUAL
};
