use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[
        ("least-value", "nums = [10000,-10000], k = 2"),
        ("greatest-value", "nums = [-10000,10000], k = 1"),
    ],
    // There is no sorted case, because LeetCode accepts a quickselect with a fixed pivot.
    large: &[
        Large::new("random", 100_000, |rng, n| {
            input![numbers(rng, n, -10_000..=10_000), n.div_ceil(2)]
        }),
        Large::new("mostly-equal", 100_000, mostly_equal),
    ],
    ..Rules::USUAL
};

/// A quickselect that puts all the copies of its pivot on one side takes quadratic time here.
fn mostly_equal(rng: &mut Rng, n: usize) -> Input {
    let mut nums = numbers(rng, n.min(10), -5..=5);
    nums.resize(n, 1);
    input![shuffled(rng, nums), n.div_ceil(2)]
}
