use crate::making::*;

pub const RULES: Rules = Rules {
    small: Small::Mostly(any_rank),
    large: &[
        Large::new("wide", 10_000, |rng, n| with_rank(rng, n, 0, n)),
        Large::new("path", 1_000, |rng, n| with_rank(rng, n, n, n / 2 + 1)),
    ],
    ..Rules::USUAL
};

fn any_rank(rng: &mut Rng, n: usize) -> Input {
    let greatest = pick(rng, &[n as i64, 3 * n as i64, 10_000]);
    let values = sorted(distinct(rng, n, 0..=greatest));
    input![BinaryTree::of_any_form(rng, values), rng.usize(1..=n)]
}

fn with_rank(rng: &mut Rng, n: usize, path: usize, k: usize) -> Input {
    let values = sorted(distinct(rng, n, 0..=10_000));
    input![BinaryTree::below_a_path(rng, values, path), k]
}
