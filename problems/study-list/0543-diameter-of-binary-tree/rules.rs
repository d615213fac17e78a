use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[
        ("only-in-the-left-subtree", "root = [1,2,3,4,5,null,null,6,null,null,7,8,null,null,9]"),
        ("only-in-the-right-subtree", "root = [1,2,3,null,null,4,5,6,null,null,7,8,null,null,9]"),
    ],
    small: Small::Mostly(|rng, n| input![BinaryTree::small(rng, n, 100)]),
    large: &[
        Large::new("wide", 10_000, |rng, n| input![BinaryTree::large(rng, n, 0, 100)]),
        Large::new("path", 1_500, |rng, n| input![BinaryTree::large(rng, n, n, 100)]),
    ],
    ..Rules::USUAL
};
