use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[("zero", "n = 0"), ("lowest-bit", "n = 2"), ("every-bit", "n = 2147483646")],
    small: Small::Mostly(|rng, _| input![number_of_any_width(rng) & !1]),
    large: &[Large::NUMBERS],
    ..Rules::USUAL
};
