//! Timing a solution at several sizes. The diagnosis of a `TLE`, `bench` and `locate` all do that.

use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::Result;
use fastrand::Rng;

use crate::problem::Problem;
use crate::problem::instance::Instance;

const SEED: u64 = 3;

pub struct Sample {
    /// The position of its shape in the problem's list.
    pub shape: usize,
    /// The size that was asked for.
    pub size: usize,
    pub instance: Instance,
}

/// Calls `time` with an input of each size, for each shape of input that can make a solution slow.
/// The result is the value at which `time` stopped.
pub fn time_at_sizes<Stop>(
    problem: &'static Problem,
    sizes: &[usize],
    mut time: impl FnMut(Sample) -> Result<ControlFlow<Stop>>,
) -> Result<Option<Stop>> {
    let Some(inputs) = problem.inputs else { return Ok(None) };
    for shape in 0..inputs.shapes() {
        let mut last = None;
        for &size in sizes {
            let Some(input) = inputs.large(&mut Rng::with_seed(SEED), shape, size) else {
                continue;
            };
            // Two sizes that are close can give the same input.
            if last.replace(input.clone()).is_some_and(|last| last == input) {
                continue;
            }
            if let ControlFlow::Break(stop) =
                time(Sample { shape, size, instance: Instance::new(problem, input)? })?
            {
                return Ok(Some(stop));
            }
        }
    }
    Ok(None)
}

/// The `k` for which the time grows as `size^k`, between two sizes with their times.
pub fn exponent(first: (usize, Duration), last: (usize, Duration)) -> Option<f64> {
    let growth = last.0 as f64 / first.0 as f64;
    (growth > 1.0 && !first.1.is_zero())
        .then(|| last.1.div_duration_f64(first.1).log(growth).max(0.0))
}
