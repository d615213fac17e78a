//! Looking for a failure among generated inputs.

use std::sync::mpsc::{Receiver, sync_channel};
use std::thread;

use anyhow::Result;

use super::{CaseResult, Stage, Submission};
use crate::case::Case;
use crate::problem::Problem;
use crate::problem::instance::{Instance, STANDARD_INPUT_COUNT};

const STANDARD_SEED: u64 = 1;

pub struct RandomTesting<'a> {
    pub seed: u64,
    pub tried: usize,
    instances: Receiver<Instance>,
    /// If it is set, it replaces the time budget. It is called before each input with the number
    /// tried.
    pub should_continue: Option<&'a dyn Fn(usize) -> bool>,
}

impl RandomTesting<'_> {
    /// The random testing that follows the stored cases in every run.
    pub fn standard(problem: &'static Problem) -> Self {
        RandomTesting::new(problem, STANDARD_SEED, STANDARD_INPUT_COUNT)
    }

    /// Starts making the instances at once, so that they are ready when the solution is.
    pub fn new(problem: &'static Problem, seed: u64, count: usize) -> Self {
        let (sender, instances) = sync_channel(STANDARD_INPUT_COUNT);
        thread::spawn(move || {
            Instance::generated(problem, seed).take(count).try_for_each(|one| sender.send(one).ok())
        });
        RandomTesting { seed, tried: 0, instances, should_continue: None }
    }

    pub(super) fn run(&mut self, submission: &mut Submission) -> Result<Option<CaseResult>> {
        let deadline = submission.deadline(Stage::GeneratedInputs);
        let mut instances = self.instances.iter().peekable();
        while let Some(instance) = instances.next() {
            let should_continue = match self.should_continue {
                Some(should_continue) => self.tried == 0 || should_continue(self.tried),
                None => submission.has_time(deadline),
            };
            if !should_continue {
                break;
            }
            self.tried += 1;
            submission.runner.upcoming = instances.peek().map(|next| next.input.clone());
            let result = submission.attempt(&instance)?;
            if result.verdict.is_failure() {
                return Ok(Some(CaseResult {
                    case: Case::generated(instance),
                    counts: true,
                    result,
                }));
            }
        }
        Ok(None)
    }
}
