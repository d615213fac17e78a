use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[
        ("opposites", "a = -1, b = 1"),
        ("zeros", "a = 0, b = 0"),
        ("least", "a = -1000, b = -1000"),
        ("greatest", "a = 1000, b = 1000"),
    ],
    small: Small::Mostly(two_numbers),
    large: &[Large::NUMBERS],
    ..Rules::USUAL
};

fn two_numbers(rng: &mut Rng, _: usize) -> Input {
    let reach = pick(rng, &[16, 1000]);
    input![rng.i64(-reach..=reach), rng.i64(-reach..=reach)]
}
