use crate::making::*;

pub const RULES: Rules = Rules {
    // A search meets such hours only at a speed far below the answer. That depends on its steps.
    edge_cases: &[
        ("hours-overflow-at-speed-1", "piles = [1000000000,1000000000,900000000], h = 1000000000"),
        (
            "hours-overflow-at-speed-2",
            "piles = [700000000,700000000,700000000,700000000,700000000,700000000,700000000], h = 1000000000",
        ),
        (
            "hours-overflow-with-equal-piles",
            "piles = [850000000,850000000,850000000], h = 900000000",
        ),
        ("highest-speed", "piles = [1000000000,999999999], h = 2"),
        ("lowest-speed", "piles = [1000000000], h = 1000000000"),
        ("one-hour-too-few", "piles = [1000000000], h = 999999999"),
    ],
    small: Small::Mostly(few_hours),
    large: &[
        Large::new("high-speed", 10_000, |rng, n| {
            input![numbers(rng, n, 1..=1_000_000_000), 2 * n]
        }),
        Large::new("most-hours", 10_000, |rng, n| {
            input![numbers(rng, n, 1..=1_000_000_000), 1_000_000_000]
        }),
    ],
    ..Rules::USUAL
};

fn few_hours(rng: &mut Rng, n: usize) -> Input {
    let largest = pick(rng, &[6, 30, 200]);
    input![numbers(rng, n, 1..=largest), rng.usize(n..=5 * n)]
}
