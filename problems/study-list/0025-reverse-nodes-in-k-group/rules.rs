use crate::making::*;

pub const RULES: Rules = Rules {
    small: Small::Mostly(any_group_size),
    large: &[
        Large::new("pairs", 5_000, |rng, n| in_groups(rng, n, n.min(2))),
        Large::new("one-group", 5_000, |rng, n| in_groups(rng, n, n)),
        Large::new("long-rest", 5_000, |rng, n| in_groups(rng, n, n / 3 + 1)),
    ],
    ..Rules::USUAL
};

fn any_group_size(rng: &mut Rng, n: usize) -> Input {
    let greatest = pick(rng, &[n, n.div_ceil(2)]);
    input![distinct(rng, n, 0..=n as i64), rng.usize(1..=greatest)]
}

fn in_groups(rng: &mut Rng, n: usize, k: usize) -> Input {
    input![numbers(rng, n, 0..=1_000), k]
}
