use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[
        ("least", "n = 1"),
        ("highest-bit", "n = 1073741824"),
        ("every-bit", "n = 2147483647"),
    ],
    small: Small::Mostly(|rng, _| input![number_of_any_width(rng)]),
    large: &[Large::NUMBERS],
    ..Rules::USUAL
};
