use crate::making::*;

pub const RULES: Rules = Rules {
    promise: Some(|input| pairs_with_sum(&input.ints(0), input.int(1)) == 1),
    edge_cases: &[("least-and-greatest", "numbers = [-1000,1,1000], target = 0")],
    small: Small::Mostly(with_a_pair),
    large: &[
        Large::new("pair-at-the-end", 30_000, |rng, n| {
            around_the_pair(rng, n.saturating_sub(2), 0)
        }),
        Large::new("pair-in-the-middle", 29_998, |rng, n| around_the_pair(rng, n / 2, n / 2)),
    ],
    ..Rules::USUAL
};

fn with_a_pair(rng: &mut Rng, n: usize) -> Input {
    let reach = pick(rng, &[n as i64, 4 * n as i64, 1000]);
    let nums = numbers(rng, n + 1, -reach..=reach);
    let target = nums[0] + nums[1];
    input![sorted(nums), target]
}

/// All the other numbers are multiples of 4, so only 1 and 2 give the sum 3.
fn around_the_pair(rng: &mut Rng, before: usize, after: usize) -> Input {
    let quarters = [numbers(rng, before, -250..=0), numbers(rng, after, 1..=250)].concat();
    input![sorted(quarters.into_iter().map(|quarter| 4 * quarter).chain([1, 2]).collect()), 3]
}
