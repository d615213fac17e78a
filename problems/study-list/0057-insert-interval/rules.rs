use crate::making::*;

pub const RULES: Rules = Rules {
    promise: Some(|input| input.rows(0).windows(2).all(|pair| pair[0][1] < pair[1][0])),
    edge_cases: &[
        ("empty-list", "intervals = [], newInterval = [0,0]"),
        ("least-and-greatest", "intervals = [[0,0],[100000,100000]], newInterval = [1,100000]"),
    ],
    small: Small::Only(anywhere),
    large: &[
        Large::new("merges-with-many", 10_000, |rng, n| {
            input![intervals_in_a_row(rng, n, 1..=5, 0..=5), [n, 4 * n]]
        }),
        Large::new("comes-last", 10_000, |rng, n| {
            input![intervals_in_a_row(rng, n, 1..=4, 0..=5), [99_999, 100_000]]
        }),
    ],
    ..Rules::USUAL
};

fn anywhere(rng: &mut Rng, n: usize) -> Input {
    let intervals = intervals_in_a_row(rng, n, 1..=5, 0..=3);
    let last = intervals[n - 1][1] + 3;
    let longest = pick(rng, &[1, 4, last]);
    input![intervals, intervals_within(rng, 1, 0..=last, 0..=longest)[0]]
}
