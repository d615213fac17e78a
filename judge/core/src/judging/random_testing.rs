//! Looking for a failure among generated inputs.

use std::sync::mpsc::{Receiver, sync_channel};
use std::thread;

use anyhow::Result;

use super::{CaseResult, Stage, Submission};
use crate::case::Case;
use crate::problem::instance::Instance;
use crate::problem::{Generated, Problem};

const STANDARD_SEED: u64 = 1;

pub struct RandomTesting<'a> {
    pub seed: u64,
    pub tried: usize,
    instances: Receiver<Instance>,
    should_continue: Option<&'a dyn Fn(usize) -> bool>,
}

impl<'a> RandomTesting<'a> {
    /// The random testing that follows the stored cases in every run.
    pub fn standard(problem: &'static Problem) -> Option<Self> {
        RandomTesting::new(problem, STANDARD_SEED, Generated::STANDARD_COUNT)
    }

    /// Starts making the instances at once, so that they are ready when the solution is. It
    /// needs a problem with inputs and a reference.
    pub fn new(problem: &'static Problem, seed: u64, count: usize) -> Option<Self> {
        if !problem.can_be_tested() {
            return None;
        }
        let (sender, instances) = sync_channel(Generated::STANDARD_COUNT);
        thread::spawn(move || {
            Instance::generated(problem, seed).take(count).try_for_each(|one| sender.send(one).ok())
        });
        Some(RandomTesting { seed, tried: 0, instances, should_continue: None })
    }

    /// This replaces the time budget. It is called before each input with the number tried.
    pub fn while_true(self, should_continue: &'a dyn Fn(usize) -> bool) -> Self {
        RandomTesting { should_continue: Some(should_continue), ..self }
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
