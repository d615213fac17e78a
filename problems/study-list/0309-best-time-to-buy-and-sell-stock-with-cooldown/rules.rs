use crate::making::*;

pub const RULES: Rules = Rules {
    large: &[
        Large::new("high-profit", 600, |rng, n| input![numbers(rng, n, 0..=1_000)]),
        Large::new("many-days", 5_000, |rng, n| input![numbers(rng, n, 0..=100)]),
    ],
    same_method: &[122, 123],
    ..Rules::USUAL
};
