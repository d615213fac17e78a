use crate::making::*;

pub const RULES: Rules = Rules {
    large: &[
        Large::RANDOM,
        Large::DESCENDING,
        Large::new("repeated-start", 100_000, repeated_start),
    ],
    ..Rules::USUAL
};

/// Code that walks the run again for each copy of its first number is too slow here.
fn repeated_start(_: &mut Rng, n: usize) -> Input {
    input![Vec::from_iter((0..n).map(|at| at.saturating_sub(n / 2)))]
}
