use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[
        ("only-the-largest-coin", "coins = [2147483647], amount = 3"),
        ("one-kind-twice", "coins = [1,15], amount = 32"),
        ("sum-with-the-largest-coin", "coins = [2147483647,1], amount = 3"),
    ],
    small: Small::Only(small_amount),
    count: Some(1_000),
    large: &[
        Large::new("many-kinds", 10_000, |rng, n| input![distinct(rng, 12, 20..=500), n]),
        // 24 of these coins are too few for the largest amount, and 25 are too many.
        Large::new("impossible", 10_000, |_, n| input![Vec::from_iter(401..=412), n]),
        Large::new("only-ones", 10_000, |_, n| input![vec![1], n]),
    ],
    ..Rules::USUAL
};

fn small_amount(rng: &mut Rng, n: usize) -> Input {
    let kinds = rng.usize(1..=n.min(12).div_ceil(2));
    input![numbers(rng, kinds, 1..=n as i64 + 3), rng.usize(..=4 * n)]
}
