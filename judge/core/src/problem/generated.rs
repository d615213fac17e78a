//! Instances that are made from a seed.

use fastrand::Rng;

use super::instance::Instance;
use super::{Problem, Size};

/// If this many inputs in a row are refused, no more are tried.
const MAX_REFUSED_IN_A_ROW: usize = 2_000;

/// Instances within the constraints. One seed always gives the same sequence. The first
/// [`Self::STANDARD_COUNT`] are small. After those, every second one is of medium size.
///
/// It ends only if the problem cannot make inputs, or if its reference refuses nearly all of them.
pub struct Generated {
    problem: &'static Problem,
    rng: Rng,
    count: usize,
}

impl Generated {
    pub const STANDARD_COUNT: usize = 2_000;

    pub(super) fn new(problem: &'static Problem, seed: u64) -> Generated {
        Generated { problem, rng: Rng::with_seed(seed), count: 0 }
    }
}

impl Iterator for Generated {
    type Item = Instance;

    fn next(&mut self) -> Option<Instance> {
        let inputs = self.problem.inputs?;
        let is_medium = self.count >= Self::STANDARD_COUNT && self.count % 2 == 1;
        let size = if is_medium { Size::Medium } else { Size::Small };
        self.count += 1;
        (0..MAX_REFUSED_IN_A_ROW).find_map(|_| {
            Instance::official(self.problem, inputs.generate(&mut self.rng, size)?).ok()?
        })
    }
}
