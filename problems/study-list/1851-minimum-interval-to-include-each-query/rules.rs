use crate::making::*;

const LAST: i64 = 10_000_000;

pub const RULES: Rules = Rules {
    edge_cases: &[("greatest-size", "intervals = [[1,10000000]], queries = [10000000,1]")],
    small: Small::Only(|rng, n| {
        let intervals = crowded_intervals(rng, n, 2, 0);
        let last = intervals.iter().map(|&[_, right]| right).max().unwrap_or(1);
        let count = rng.usize(1..=n + 2);
        input![intervals, numbers(rng, count, 1..=last + 1)]
    }),
    count: Some(500),
    large: &[
        Large::new("nested", 100_000, nested),
        Large::new("short", 5_000, |rng, n| {
            input![intervals_within(rng, n, 1..=LAST, 0..=8_000), numbers(rng, n, 1..=LAST)]
        }),
    ],
    ..Rules::USUAL
};

/// A query is inside about half of the intervals, and outside all the smaller ones. So it does not
/// help to stop at the first that fits, or to look only at those that are open.
fn nested(rng: &mut Rng, n: usize) -> Input {
    let lefts = numbers(rng, n, 1..=LAST / 2);
    let intervals = Vec::from_iter(lefts.into_iter().map(|left| [left, LAST - left]));
    input![intervals, numbers(rng, n, 1..=LAST)]
}
