use crate::making::*;

pub const RULES: Rules = Rules {
    small: Small::Mostly(|rng, n| input![distinct(rng, n, 0..=n as i64)]),
    large: &[
        Large::new("random", 10_000, |rng, n| input![distinct(rng, n, 0..=n as i64)]),
        Large::new("last-is-missing", 10_000, |rng, n| input![distinct(rng, n, 0..=n as i64 - 1)]),
    ],
    ..Rules::USUAL
};
