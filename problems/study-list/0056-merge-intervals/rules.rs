use crate::making::*;

pub const RULES: Rules = Rules {
    answers: Answers::InAnyOrder,
    edge_cases: &[
        ("last-one-covers-the-others", "intervals = [[2,3],[5,6],[8,9],[0,10]]"),
        ("least-and-greatest", "intervals = [[10000,10000],[0,0],[1,9999]]"),
    ],
    small: Small::Mostly(|rng, n| input![crowded_intervals(rng, n, 0, 0)]),
    large: &[
        Large::new("short", 10_000, |rng, n| input![intervals_within(rng, n, 0..=10_000, 0..=2)]),
        Large::new("all-equal", 1_000, |_, n| input![vec![[3, 8]; n]]),
    ],
    ..Rules::USUAL
};
