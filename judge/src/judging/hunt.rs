//! Looking for a failure among generated inputs.

use std::sync::mpsc::{Receiver, sync_channel};
use std::thread;

use anyhow::Result;

use super::budget::{Budget, Stage};
use super::submission::Submission;
use super::verdict::Ruling;
use crate::problem::Problem;
use crate::problem::instance::{Instance, ROUTINE_INPUTS};

const ROUTINE_SEED: u64 = 1;
const BATCH: usize = 100;

pub struct Hunt<'a> {
    pub seed: u64,
    pub tried: usize,
    instances: Receiver<Vec<Instance>>,
    /// Asked before each input, with the number tried. Without it, the hunt is a routine one.
    goes_on: Option<&'a dyn Fn(usize) -> bool>,
}

impl<'a> Hunt<'a> {
    /// What follows the stored cases in every run.
    pub fn routine(problem: &'static Problem) -> Self {
        Hunt::new(problem, ROUTINE_SEED, ROUTINE_INPUTS)
    }

    pub fn open_ended(
        problem: &'static Problem,
        seed: u64,
        goes_on: &'a dyn Fn(usize) -> bool,
    ) -> Self {
        Hunt { goes_on: Some(goes_on), ..Hunt::new(problem, seed, usize::MAX) }
    }

    /// Starts making the instances at once, so that they are ready when the solution is.
    fn new(problem: &'static Problem, seed: u64, count: usize) -> Self {
        let (sender, instances) = sync_channel(ROUTINE_INPUTS / BATCH);
        thread::spawn(move || {
            let mut generated = Instance::generated(problem, seed);
            (0..count / BATCH)
                .try_for_each(|_| sender.send(generated.by_ref().take(BATCH).collect()))
        });
        Hunt { seed, tried: 0, instances, goes_on: None }
    }

    pub fn run(&mut self, submission: &mut Submission) -> Result<Option<(Instance, Ruling)>> {
        for batch in &self.instances {
            submission.runner.send(batch.iter().map(|instance| &instance.input), submission.limits);
            for instance in batch {
                let goes_on = match self.goes_on {
                    Some(goes_on) => {
                        // The person chose how long to look, so the allowance is kept for the cause.
                        submission.budget = Budget::default();
                        self.tried == 0 || goes_on(self.tried)
                    }
                    None => submission.budget.allows(Stage::Hunt),
                };
                if !goes_on {
                    return Ok(None);
                }
                self.tried += 1;
                let ruling = submission.receive(&instance, submission.limits)?;
                if ruling.verdict.is_failure() {
                    return Ok(Some((instance, ruling)));
                }
            }
        }
        Ok(None)
    }
}
