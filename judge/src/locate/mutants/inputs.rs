//! The inputs on which mutants are tried. Each is made once, when the first mutant gets to it.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::{Result, ensure};
use fastrand::Rng;
use judge_core::judging::Verdict;
use judge_core::model::Input;
use judge_core::problem::instance::Instance;
use judge_core::problem::{Generated, Problem, Size};
use judge_core::report;

use crate::locate::batch::{Batch, UNEDITED, is_out_of_steps, is_unfinished};

const LONG_RUN_SEED: u64 = 2;
const LONG_RUN_COUNT: usize = 10 * Generated::STANDARD_COUNT;
/// One input in this many has one of the shapes of the large cases, at a size up to `MAX_SHAPE_SIZE`.
const ONE_SHAPE_IN: usize = 50;
const MAX_SHAPE_SIZE: usize = 400;
/// A mutant may take this many times the steps of the unedited file.
const STEP_MULTIPLIER: usize = 4;
/// An input that would need a higher step limit than this kills no mutant.
const MAX_STEPS: usize = 4_000_000;
/// About what the judge and a worker need to pass one call between them.
const TIME_PER_CALL: Duration = Duration::from_micros(100);

/// Instances with none of the `known` inputs. Every second one is of medium size.
pub fn long_run(
    problem: &'static Problem,
    mut known: HashSet<Input>,
) -> impl Iterator<Item = Instance> {
    let mut rng = Rng::with_seed(LONG_RUN_SEED);
    (0..LONG_RUN_COUNT).filter_map(move |at| {
        let inputs = problem.inputs?;
        let input = if at % ONE_SHAPE_IN == 0 {
            let shape = (at / ONE_SHAPE_IN).checked_rem(inputs.shapes())?;
            let size = rng.usize(1..=MAX_SHAPE_SIZE);
            inputs.large(&mut rng, shape, size)?
        } else {
            inputs.generate(&mut rng, if at % 2 == 0 { Size::Small } else { Size::Medium })?
        };
        known.insert(input.clone()).then(|| Instance::official(problem, input).ok()?)?
    })
}

pub struct Inputs<'a> {
    made: Vec<Test>,
    rest: Box<dyn Iterator<Item = Instance> + 'a>,
}

impl<'a> Inputs<'a> {
    pub fn of(instances: impl Iterator<Item = Instance> + 'a) -> Self {
        Inputs { made: Vec::new(), rest: Box::new(instances.fuse()) }
    }

    pub fn get(&mut self, at: usize) -> Option<&mut Test> {
        while self.made.len() <= at {
            self.made.push(Test { instance: self.rest.next()?, steps: Steps::Unmeasured });
        }
        self.made.get_mut(at)
    }

    /// Those that have been made.
    pub fn inputs(&self) -> HashSet<Input> {
        self.made.iter().map(|test| test.instance.input.clone()).collect()
    }

    /// Whether one of the first inputs kills this mutant. That input moves to the front, because it
    /// is likely to kill the next mutant too.
    pub fn kill(&mut self, count: usize, batch: &mut Batch, number: usize) -> Result<bool> {
        for at in 0..count {
            let Some(test) = self.get(at) else { break };
            if test.run(batch, number)?.is_killed {
                self.made[..=at].rotate_right(1);
                return Ok(true);
            }
        }
        Ok(false)
    }
}

pub struct Test {
    pub instance: Instance,
    steps: Steps,
}

#[derive(Clone, Copy, PartialEq)]
enum Steps {
    /// No mutant has failed on this input, so the unedited file has not been run on it.
    Unmeasured,
    Limit(usize),
    TooMany,
}

pub struct Tried {
    pub is_killed: bool,
    pub time: Duration,
}

impl Test {
    pub fn run(&mut self, batch: &mut Batch, number: usize) -> Result<Tried> {
        let steps = match self.steps {
            Steps::Unmeasured => batch.usual_steps(&self.instance),
            Steps::Limit(steps) => steps,
            Steps::TooMany => return Ok(Tried { is_killed: false, time: Duration::ZERO }),
        };
        let result = batch.call(number, &self.instance, steps)?;
        let is_killed = result.verdict != Verdict::Accepted;
        if is_killed && self.steps == Steps::Unmeasured {
            self.steps = self.measure(batch, steps)?;
            if self.steps != Steps::Limit(steps) {
                return self.run(batch, number);
            }
        }
        Ok(Tried { is_killed, time: result.call.time + TIME_PER_CALL })
    }

    /// A mutant's failure means something only if the unedited file passes, with steps to spare.
    fn measure(&self, batch: &mut Batch, mut steps: usize) -> Result<Steps> {
        while steps <= MAX_STEPS {
            let result = batch.call(UNEDITED, &self.instance, steps / STEP_MULTIPLIER)?;
            if is_out_of_steps(&result) {
                steps *= STEP_MULTIPLIER;
                continue;
            } else if is_unfinished(&result) {
                break;
            }
            ensure!(
                result.verdict == Verdict::Accepted,
                "the unedited file gets {} on {}: {}",
                result.verdict,
                report::input(&self.instance),
                result.reason.unwrap_or_default()
            );
            return Ok(Steps::Limit(steps));
        }
        Ok(Steps::TooMany)
    }
}
