//! Bars that stand side by side.

use fastrand::Rng;
use judge_core::model::{Input, input};

use super::pick;

/// Low bars with many ties, or a few high ones among them, so that either width or height can win.
pub fn uneven_heights(rng: &mut Rng, count: usize) -> Input {
    let limits = [pick(rng, &[2, 5, 12]), pick(rng, &[5, 12, 60])];
    let mut height = || {
        let limit = pick(rng, &limits);
        rng.i64(0..=limit)
    };
    input![Vec::from_iter((0..count).map(|_| height()))]
}
