use crate::making::*;

pub const RULES: Rules = Rules {
    small: Small::Mostly(|rng, n| uneven_heights(rng, n + 1)),
    large: &[
        Large::new("random", 100_000, |rng, n| input![numbers(rng, n.max(2), 0..=10_000)]),
        Large::new("hill", 20_000, hill),
    ],
    ..Rules::USUAL
};

/// The best walls are far from the ends.
fn hill(_: &mut Rng, n: usize) -> Input {
    input![Vec::from_iter((0..=n).map(|at| at.min(n - at)))]
}
