use crate::making::*;

pub const RULES: Rules = Rules {
    small: Small::Mostly(|rng, n| input![distinct(rng, n, 1..=n as i64)]),
    large: &[Large::new("random", 50_000, |rng, n| input![numbers(rng, n, 1..=1_000)])],
    ..Rules::USUAL
};
