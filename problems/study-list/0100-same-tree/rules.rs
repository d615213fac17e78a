use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[
        ("both-empty", "p = [], q = []"),
        ("first-empty", "p = [], q = [0]"),
        ("second-empty", "p = [0], q = []"),
        ("same-digits", "p = [1,23], q = [12,3]"),
    ],
    small: Small::Mostly(nearly_the_same),
    large: &[
        Large::new("nearly-the-same", 100, nearly_the_same),
        Large::new("same-path", 100, same_path),
    ],
    ..Rules::USUAL
};

fn nearly_the_same(rng: &mut Rng, n: usize) -> Input {
    let mut trees = vec![BinaryTree::small(rng, n, 10_000); 2];
    if rng.u8(..3) > 0 {
        trees[rng.usize(..2)].change_a_node(rng);
    }
    Input(trees.into_iter().map(Value::from).collect())
}

fn same_path(rng: &mut Rng, n: usize) -> Input {
    let tree = BinaryTree::large(rng, n, n, 10_000);
    input![tree.clone(), tree]
}
