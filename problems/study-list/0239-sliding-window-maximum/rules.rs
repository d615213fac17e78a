use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[(
        "least-and-greatest",
        "nums = [-10000,-10000,10000,10000,-10000,-10000], k = 2",
    )],
    large: &[
        Large::new("random", 100_000, |rng, n| {
            input![numbers(rng, n, -10_000..=10_000), n.div_ceil(2)]
        }),
        Large::new("falling", 100_000, falling),
    ],
    ..Rules::USUAL
};

/// The number that leaves the window is always its greatest.
fn falling(_: &mut Rng, n: usize) -> Input {
    input![Vec::from_iter((0..n as i64).map(|at| 10_000 - at / 5)), n.div_ceil(3)]
}
