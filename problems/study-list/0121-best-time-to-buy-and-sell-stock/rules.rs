use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[
        ("least-and-greatest", "prices = [10000,0,10000]"),
        ("only-the-greatest-price", "prices = [10000,10000]"),
    ],
    large: &[
        Large::new("random", 100_000, |rng, n| input![numbers(rng, n, 0..=10_000)]),
        Large::new("slowly-falling", 100_000, slowly_falling),
    ],
    same_method: &[122, 123],
    ..Rules::USUAL
};

fn slowly_falling(rng: &mut Rng, n: usize) -> Input {
    input![Vec::from_iter((0..n).rev().map(|left| left / 11 + rng.usize(..500)))]
}
