use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[("greatest-number", "nums = [5000]"), ("least-number", "nums = [5000,-5000]")],
    small: Small::Mostly(rotated),
    large: &[Large::new("rotated", 5000, rotated)],
    same_method: &[154],
    ..Rules::USUAL
};

fn rotated(rng: &mut Rng, n: usize) -> Input {
    input![rotated_numbers(rng, n, 5000)]
}
