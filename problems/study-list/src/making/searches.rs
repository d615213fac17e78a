//! Sorted lists for a binary search, and what to look for in them.

use fastrand::Rng;

use super::{distinct, pick, sorted};

/// Different numbers from `-limit` to `limit`, with few or many gaps. `count` is at most `2 * limit`.
pub fn increasing_numbers(rng: &mut Rng, count: usize, limit: i64) -> Vec<i64> {
    let reach = pick(rng, &[count as i64, 3 * count as i64, limit]).min(limit);
    sorted(distinct(rng, count, -reach..=reach))
}

/// Increasing numbers, of which some or none are moved from the front to the back.
pub fn rotated_numbers(rng: &mut Rng, count: usize, limit: i64) -> Vec<i64> {
    let mut numbers = increasing_numbers(rng, count, limit);
    numbers.rotate_left(rng.usize(..count));
    numbers
}

/// One of the numbers, or a value next to one.
pub fn target_near(rng: &mut Rng, numbers: &[i64], limit: i64) -> i64 {
    (pick(rng, numbers) + pick(rng, &[-1, 0, 0, 1])).clamp(-limit, limit)
}
