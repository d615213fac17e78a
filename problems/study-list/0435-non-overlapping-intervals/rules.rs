use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[
        ("shortest-is-the-wrong-one", "intervals = [[0,5],[4,6],[5,10]]"),
        ("least-and-greatest", "intervals = [[-50000,-49999],[49999,50000]]"),
        (
            "fewest-overlaps-is-the-wrong-one",
            "intervals = [[0,2],[2,4],[4,6],[6,8],[3,5],[1,3],[1,3],[1,3],[5,7],[5,7],[5,7]]",
        ),
    ],
    small: Small::Mostly(|rng, n| {
        let first = pick(rng, &[0, -(n as i64)]);
        input![crowded_intervals(rng, n, first, 1)]
    }),
    large: &[
        Large::new("short", 100_000, |rng, n| {
            input![intervals_within(rng, n, -50_000..=50_000, 1..=20)]
        }),
        Large::new("all-equal", 1_000, |_, n| input![vec![[3, 8]; n]]),
    ],
    ..Rules::USUAL
};
