use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[
        ("one-ends-as-the-next-starts", "intervals = [[4,7],[1,4]]"),
        ("sorting-by-end-wastes-a-room", "intervals = [[0,1],[0,3],[3,4],[1,5]]"),
        ("least-and-greatest", "intervals = [[999999,1000000],[0,1000000]]"),
    ],
    small: Small::Only(|rng, n| input![crowded_intervals(rng, n, 0, 1)]),
    // Some solutions go through all the million times for each input.
    count: Some(300),
    // LeetCode accepts a quadratic solution, so these are not of the full size.
    large: &[
        Large::new("random", 4_000, |rng, n| {
            input![intervals_within(rng, n, 0..=1_000_000, 1..=300_000)]
        }),
        Large::new("all-equal", 1_000, |_, n| input![vec![[3, 8]; n]]),
    ],
    ..Rules::USUAL
};
