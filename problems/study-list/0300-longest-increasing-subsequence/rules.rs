use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[("both-bounds", "nums = [-10000,0,10000]")],
    small: Small::Mostly(|rng, n| input![numbers(rng, n + 2, -3..=n as i64)]),
    large: &[Large::RANDOM, Large::ASCENDING],
    ..Rules::USUAL
};
