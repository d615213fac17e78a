//! Lists of intervals, each written as `[start, end]`.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::lists::pick;

/// Intervals inside `bounds`, with `end - start` in `lengths`.
pub fn intervals_within(
    rng: &mut Rng,
    count: usize,
    bounds: RangeInclusive<i64>,
    lengths: RangeInclusive<i64>,
) -> Vec<[i64; 2]> {
    let interval = |_| {
        let length = rng.i64(lengths.clone()).min(bounds.end() - bounds.start());
        let start = rng.i64(*bounds.start()..=bounds.end() - length);
        [start, start + length]
    };
    (0..count).map(interval).collect()
}

/// Intervals from `first` up, so close together that they often touch, overlap or hold each other.
pub fn crowded_intervals(rng: &mut Rng, count: usize, first: i64, shortest: i64) -> Vec<[i64; 2]> {
    let width = 2 + count as i64 * rng.i64(1..=4);
    let longest = pick(rng, &[2, 4, 8, width]);
    intervals_within(rng, count, first..=first + width, shortest..=longest)
}

/// Intervals in ascending order. Each starts one of the `gaps` after the end of the one before it.
pub fn intervals_in_a_row(
    rng: &mut Rng,
    count: usize,
    gaps: RangeInclusive<i64>,
    lengths: RangeInclusive<i64>,
) -> Vec<[i64; 2]> {
    let mut end = -gaps.start();
    let interval = |_| {
        let start = end + rng.i64(gaps.clone());
        end = start + rng.i64(lengths.clone());
        [start, end]
    };
    (0..count).map(interval).collect()
}
