use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[("lowest-answer", "nums = [-10000,-10000]")],
    large: &[
        Large::new("random", 100_000, |rng, n| input![numbers(rng, n, -10_000..=10_000)]),
        Large::new("high-sum", 100_000, |rng, n| input![numbers(rng, n, 9_000..=10_000)]),
    ],
    ..Rules::USUAL
};
