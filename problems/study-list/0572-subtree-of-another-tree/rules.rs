use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[
        ("value-ends-with-the-other", "root = [12], subRoot = [2]"),
        ("value-starts-with-the-other", "root = [21], subRoot = [2]"),
        ("other-sign", "root = [-2], subRoot = [2]"),
        ("same-digits", "root = [1,23], subRoot = [12,3]"),
        ("parts-with-a-gap", "root = [3,4,5,1,null,2], subRoot = [3,1,2]"),
    ],
    small: Small::Mostly(nearly_a_subtree),
    large: &[
        Large::new("wide", 2_000, wide),
        Large::new("paths-of-one-value", 1_000, paths_of_one_value),
    ],
    ..Rules::USUAL
};

fn nearly_a_subtree(rng: &mut Rng, n: usize) -> Input {
    let tree = BinaryTree::small(rng, n + 2, 10_000);
    // Half of all nodes are leaves, so the larger of two subtrees is taken.
    let [one, other] = [(); 2].map(|_| tree.subtree(rng.usize(..n + 2)));
    let mut part = std::cmp::max_by_key(one, other, |own| own.preorder().len());
    if rng.u8(..3) > 0 {
        part.change_a_node(rng);
    }
    input![tree, part]
}

/// The root has one half of the nodes on each side.
fn wide(rng: &mut Rng, n: usize) -> Input {
    let tree = BinaryTree::new(numbers(rng, n, 0..=1), |size| size / 2);
    let part = tree.subtree(3 * n / 4);
    input![tree, part]
}

fn paths_of_one_value(_: &mut Rng, n: usize) -> Input {
    let path = |length: usize| BinaryTree::new(vec![1; length], |_| 0);
    input![path(n), path(n.div_ceil(2))]
}
