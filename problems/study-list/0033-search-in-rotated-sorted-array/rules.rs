use crate::making::*;

pub const RULES: Rules = Rules {
    edge_cases: &[("least-and-greatest", "nums = [10000,-10000,0], target = 10000")],
    small: Small::Mostly(with_a_target),
    large: &[Large::new("last-number", 5000, last_number)],
    ..Rules::USUAL
};

fn with_a_target(rng: &mut Rng, n: usize) -> Input {
    let nums = rotated_numbers(rng, n, 10_000);
    let target = target_near(rng, &nums, 10_000);
    input![nums, target]
}

fn last_number(rng: &mut Rng, n: usize) -> Input {
    let nums = rotated_numbers(rng, n, 10_000);
    let target = nums[n - 1];
    input![nums, target]
}
