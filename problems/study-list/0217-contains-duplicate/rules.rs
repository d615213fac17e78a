use crate::making::*;

pub const RULES: Rules = Rules {
    small: Small::Mostly(at_most_one_pair),
    large: &[Large::ASCENDING, Large::new("one-pair", 100_000, pair_at_the_end)],
    ..Rules::USUAL
};

fn at_most_one_pair(rng: &mut Rng, n: usize) -> Input {
    let reach = pick(rng, &[n as i64, 1_000_000_000]);
    let mut nums = distinct(rng, n, -reach..=reach);
    if rng.u8(..3) == 0 {
        nums[rng.usize(..n)] = pick(rng, &nums);
    }
    input![nums]
}

fn pair_at_the_end(rng: &mut Rng, n: usize) -> Input {
    let mut nums = distinct(rng, n, -1_000_000_000..=1_000_000_000);
    nums[n - 1] = nums[n.saturating_sub(3)];
    input![nums]
}
