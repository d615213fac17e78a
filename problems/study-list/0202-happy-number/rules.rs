use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[
        ("already-1", "n = 1"),
        ("happy-with-one-digit", "n = 7"),
        ("passes-through-7", "n = 1111111"),
        ("greatest-sum", "n = 1999999999"),
    ],
    small: Small::Mostly(often_happy),
    large: &[Large::new("number", i32::MAX as usize, |_, n| input![n])],
    ..Rules::USUAL
};

/// Only about one number in seven is happy, so this looks at several.
fn often_happy(rng: &mut Rng, _: usize) -> Input {
    let greatest = i32::MAX >> rng.u32(..28);
    let drawn = [(); 6].map(|()| rng.i32(1..=greatest));
    input![drawn.into_iter().find(|&n| super::Solution::is_happy(n)).unwrap_or(drawn[0])]
}
