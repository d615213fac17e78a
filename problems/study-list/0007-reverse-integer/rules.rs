use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[
        ("zero", "x = 0"),
        ("least", "x = -2147483648"),
        ("greatest", "x = 2147483647"),
        ("greatest-answer", "x = 1463847412"),
        ("least-answer", "x = -1463847412"),
        ("just-too-great", "x = 1563847412"),
        ("just-too-small", "x = -1563847412"),
    ],
    small: Small::Mostly(often_ten_digits),
    large: &[Large::NUMBERS],
    ..Rules::USUAL
};

/// Only a number of ten digits can overflow.
fn often_ten_digits(rng: &mut Rng, _: usize) -> Input {
    let size = match rng.u8(..3) {
        0 => rng.i64(1_000_000_000..=i32::MAX.into()),
        _ => number_of_any_width(rng),
    };
    input![size * pick(rng, &[-1, 1])]
}
