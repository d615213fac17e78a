use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[
        ("zero", "n = 0"),
        ("one", "n = 1"),
        ("two", "n = 2"),
        ("power-of-two", "n = 1024"),
    ],
    small: Small::Only(|rng, n| input![rng.usize(..=8 * n)]),
    count: Some(100),
    large: &[Large::new("greatest", 100_000, |_, n| input![n])],
    ..Rules::USUAL
};
