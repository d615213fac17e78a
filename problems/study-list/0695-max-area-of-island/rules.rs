use crate::making::*;

pub const RULES: Rules = Rules {
    small: Small::Only(|rng, n| input![painted(small_map(rng, n), 1, 0)]),
    large: &[
        Large::new("all-land", 50, |_, n| input![square_area(n, |_, _| 1)]),
        Large::new("many-islands", 50, |rng, n| input![square_area(n, |_, _| rng.u8(..2))]),
    ],
    ..Rules::USUAL
};
