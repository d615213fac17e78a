//! Instances that are made from a seed.

use std::collections::HashSet;
use std::time::Duration;

use fastrand::Rng;

use super::instance::Instance;
use super::{Inputs, Problem, Size};
use crate::model::Input;

/// If this many inputs of one size are of no use, the judge gives up on that size.
const MAX_USELESS_IN_A_ROW: usize = 500;
/// It also gives up if the reference takes this long without answering any of them.
const MAX_WAIT_FOR_ONE: Duration = Duration::from_millis(1_500);
/// The stored cases of a lesson have the larger inputs. Without them, some larger inputs follow
/// this many small ones.
const SMALL_ONES_FIRST: usize = 400;
const ONE_MEDIUM_IN: usize = 8;
const ONE_LONG_IN: usize = 200;
/// This is more than a fixed buffer usually holds, and a slow reference may still manage it.
const LONG_SIZE: usize = 300;
/// The number of inputs that are remembered, so that none is tried twice.
const MAX_REMEMBERED: usize = 20_000;

/// Instances within the constraints. One seed always gives the same sequence. After the first
/// [`Self::STANDARD_COUNT`], every second one is of medium size.
///
/// It ends if there are no more inputs, or if the reference answers nearly none of them.
pub struct Generated {
    problem: &'static Problem,
    rng: Rng,
    count: usize,
    seen: HashSet<Input>,
}

impl Generated {
    pub const STANDARD_COUNT: usize = 2_000;

    pub(super) fn new(problem: &'static Problem, seed: u64) -> Generated {
        Generated { problem, rng: Rng::with_seed(seed), count: 0, seen: HashSet::new() }
    }

    /// A problem with one small number as its input has only a few inputs, and repeating them would
    /// overstate how well a file was tested. A lesson's inputs seldom repeat.
    fn is_new(&mut self, input: &Input) -> bool {
        if self.problem.lesson.is_some() || self.seen.len() >= MAX_REMEMBERED {
            return true;
        }
        self.seen.insert(input.clone())
    }

    fn instance(&mut self, input: Input) -> Option<Instance> {
        if !self.is_new(&input) {
            return None;
        }
        let instance = Instance::official(self.problem, input.clone()).ok()??;
        // The reference may have left out some calls of a series.
        (instance.input == input || self.is_new(&instance.input)).then_some(instance)
    }

    fn of_size(&mut self, inputs: &dyn Inputs, size: Size) -> Option<Instance> {
        let deadline = self.problem.reference_time() + MAX_WAIT_FOR_ONE;
        for _ in 0..MAX_USELESS_IN_A_ROW {
            let input = inputs.generate(&mut self.rng, size)?;
            if let Some(instance) = self.instance(input) {
                return Some(instance);
            } else if self.problem.reference_time() > deadline {
                break;
            }
        }
        None
    }

    fn long(&mut self, inputs: &dyn Inputs) -> Option<Instance> {
        let shape = (self.count / ONE_LONG_IN).checked_rem(inputs.shapes())?;
        // A large case is tried later, with a longer time limit, so this stays far below its size.
        let size = inputs.full_size(shape).map_or(LONG_SIZE, |(_, full)| LONG_SIZE.min(full / 4));
        let input = inputs.large(&mut self.rng, shape, size)?;
        self.instance(input)
    }
}

impl Iterator for Generated {
    type Item = Instance;

    fn next(&mut self) -> Option<Instance> {
        let (inputs, at) = (self.problem.inputs?, self.count);
        self.count += 1;
        let wants_larger = self.problem.lesson.is_none() && at >= SMALL_ONES_FIRST;
        let is_medium =
            at >= Self::STANDARD_COUNT && at % 2 == 1 || wants_larger && at % ONE_MEDIUM_IN == 1;
        let larger = if wants_larger && at % ONE_LONG_IN == 0 {
            self.long(inputs)
        } else if is_medium && self.problem.lesson.is_some() {
            self.of_size(inputs, Size::Medium)
        } else if is_medium {
            // A slow reference may answer no input of this size, so only one is offered.
            inputs.generate(&mut self.rng, Size::Medium).and_then(|input| self.instance(input))
        } else {
            None
        };
        larger.or_else(|| self.of_size(inputs, Size::Small))
    }
}
