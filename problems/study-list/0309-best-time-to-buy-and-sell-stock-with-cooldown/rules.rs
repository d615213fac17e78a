use crate::making::*;

pub const RULES: Rules = Rules {
    large: &[
        Large::new("high-profit", 600, |rng, n| input![numbers(rng, n, 0..=1_000)]),
        Large::new("many-days", 5_000, |rng, n| input![numbers(rng, n, 0..=100)]),
        // A memo that takes 0 for "not known yet" never helps here.
        Large::new("no-profit", 500, |_, n| input![Vec::from_iter((0..n).rev())]),
    ],
    same_method: &[122, 123],
    ..Rules::USUAL
};
