use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[("least-value", "root = [-1000]"), ("all-negative", "root = [-5,-2,-7,-3]")],
    small: Small::Mostly(|rng, n| input![BinaryTree::small(rng, n, 1_000)]),
    large: &[
        Large::new("wide", 30_000, |rng, n| input![BinaryTree::large(rng, n, 0, 1_000)]),
        Large::new("deep", 30_000, deep),
    ],
    ..Rules::USUAL
};

/// Code that searches again from each node visits the wide part once for each node of the path.
fn deep(rng: &mut Rng, n: usize) -> Input {
    let values = numbers(rng, n, -500..=1_000);
    input![BinaryTree::below_a_path(rng, values, n / 3)]
}
