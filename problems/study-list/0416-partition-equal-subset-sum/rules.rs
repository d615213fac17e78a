use crate::making::*;

pub const RULES: Rules = Rules {
    small: Small::Mostly(|rng, n| with_even_total(rng, n.min(4 + n / 4))),
    count: Some(1_000),
    large: &[
        // With more numbers, a memo in Python would come close to the limit on memory.
        Large::new("even-total", 150, with_even_total),
        Large::new("odd-half", 150, odd_half),
        Large::EQUAL,
    ],
    ..Rules::USUAL
};

fn with_even_total(rng: &mut Rng, n: usize) -> Input {
    let highest = pick(rng, &[9, 30, 99]);
    let mut nums = numbers(rng, n, 1..=highest);
    nums[0] += nums.iter().sum::<i64>() % 2;
    input![nums]
}

/// Every number is even and half of the total is odd, so a search has to try everything.
fn odd_half(rng: &mut Rng, n: usize) -> Input {
    let mut halves = numbers(rng, n, 1..=49);
    halves[0] += 1 - halves.iter().sum::<i64>() % 2;
    input![Vec::from_iter(halves.iter().map(|half| 2 * half))]
}
