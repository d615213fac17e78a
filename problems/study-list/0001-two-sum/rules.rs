use crate::making::*;

pub const RULES: Rules = Rules {
    answers: Answers::InAnyOrder,
    promise: Some(|input| pairs_with_sum(&input.ints(0), input.int(1)) == 1),
    small: Small::Mostly(with_a_pair),
    large: &[Large::new("pair-at-the-end", 10_000, pair_at_the_end)],
    ..Rules::USUAL
};

fn with_a_pair(rng: &mut Rng, n: usize) -> Input {
    let reach = pick(rng, &[n as i64, (n * n) as i64, 1_000_000_000]);
    let nums = numbers(rng, n + 1, -reach..=reach);
    let target = nums[0] + nums[1];
    input![shuffled(rng, nums), target]
}

/// Only the last two numbers are odd, and no two of the others reach the target.
fn pair_at_the_end(rng: &mut Rng, n: usize) -> Input {
    let halves = distinct(rng, n.saturating_sub(2), -100_000..=100_000);
    let nums = halves.into_iter().map(|half| 2 * half).chain([300_001, 300_003]);
    input![Vec::from_iter(nums), 600_004]
}
