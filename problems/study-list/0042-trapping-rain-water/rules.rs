use crate::making::*;

pub const RULES: Rules = Rules {
    small: Small::Mostly(|rng, n| uneven_heights(rng, n + 1)),
    large: &[
        Large::RANDOM,
        Large::new("deep-hollow", 20_000, deep_hollow),
        Large::new("falling-teeth", 20_000, falling_teeth),
    ],
    ..Rules::USUAL
};

fn deep_hollow(rng: &mut Rng, n: usize) -> Input {
    let mut height = numbers(rng, n, 0..=9);
    (height[0], height[n - 1]) = (100_000, 99_999);
    input![height]
}

/// No bar has a higher one on its right, except those of height 0.
fn falling_teeth(_: &mut Rng, n: usize) -> Input {
    input![Vec::from_iter((0..n).map(|at| if at % 2 == 0 { 100_000 - at } else { 0 }))]
}
