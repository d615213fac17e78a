use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[
        ("empty", "root = []"),
        ("balanced-only-at-the-root", "root = [1,2,3,4,null,null,5,6,null,null,7]"),
        ("leaves-two-levels-apart", "root = [1,2,3,4,5,6,7,8,9,10,null,11,null,null,null,12]"),
    ],
    small: Small::Mostly(nearly_balanced),
    large: &[
        Large::new("balanced", 5_000, balanced),
        Large::new("path", 1_000, |rng, n| input![BinaryTree::large(rng, n, n, 10_000)]),
    ],
    ..Rules::USUAL
};

fn nearly_balanced(rng: &mut Rng, n: usize) -> Input {
    let values = node_values(rng, n + 3, 10_000);
    let mut tree = BinaryTree::new(values, |size| rng.usize(size / 3..size - size / 3));
    for _ in 0..rng.u8(..4) {
        tree.change_a_node(rng);
    }
    input![tree]
}

fn balanced(rng: &mut Rng, n: usize) -> Input {
    input![BinaryTree::new(numbers(rng, n, -10_000..=10_000), |size| size / 2)]
}
