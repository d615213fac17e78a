use crate::making::*;

pub const RULES: Rules = Rules {
    small: Small::Mostly(with_a_target),
    large: &[Large::new("last-number", 10_000, last_number)],
    ..Rules::USUAL
};

fn with_a_target(rng: &mut Rng, n: usize) -> Input {
    let nums = increasing_numbers(rng, n, 9999);
    let target = target_near(rng, &nums, 9999);
    input![nums, target]
}

fn last_number(rng: &mut Rng, n: usize) -> Input {
    let nums = increasing_numbers(rng, n, 9999);
    let target = nums[n - 1];
    input![nums, target]
}
