use crate::making::*;

pub const RULES: Rules = Rules {
    small: Small::Mostly(uneven_heights),
    large: &[
        Large::new("random", 20_000, |rng, n| input![numbers(rng, n, 0..=10_000)]),
        Large::new("all-equal", 100_000, |_, n| input![vec![10_000; n]]),
        Large::new("rising", 100_000, |_, n| input![Vec::from_iter((0..n).map(|at| at / 10))]),
    ],
    ..Rules::USUAL
};
