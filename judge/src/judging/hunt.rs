//! Looking for a failure among generated inputs.

use std::sync::mpsc::{Receiver, sync_channel};
use std::thread;

use anyhow::Result;

use super::{Stage, Submission, Trial};
use crate::case::Case;
use crate::problem::Problem;
use crate::problem::instance::{Instance, ROUTINE_INPUTS};

const ROUTINE_SEED: u64 = 1;

pub struct Hunt<'a> {
    pub seed: u64,
    pub tried: usize,
    instances: Receiver<Instance>,
    /// Asked before each input, with the number tried, in place of the allowance.
    pub goes_on: Option<&'a dyn Fn(usize) -> bool>,
}

impl Hunt<'_> {
    /// What follows the stored cases in every run.
    pub fn routine(problem: &'static Problem) -> Self {
        Hunt::new(problem, ROUTINE_SEED, ROUTINE_INPUTS)
    }

    /// Starts making the instances at once, so that they are ready when the solution is.
    pub fn new(problem: &'static Problem, seed: u64, count: usize) -> Self {
        let (sender, instances) = sync_channel(ROUTINE_INPUTS);
        thread::spawn(move || {
            Instance::generated(problem, seed).take(count).try_for_each(|one| sender.send(one).ok())
        });
        Hunt { seed, tried: 0, instances, goes_on: None }
    }

    pub(super) fn run(&mut self, submission: &mut Submission) -> Result<Option<Trial>> {
        submission.restart_clock();
        let mut instances = self.instances.iter().peekable();
        while let Some(instance) = instances.next() {
            let goes_on = match self.goes_on {
                Some(goes_on) => self.tried == 0 || goes_on(self.tried),
                None => submission.has_time_for(Stage::GeneratedInputs),
            };
            if !goes_on {
                break;
            }
            self.tried += 1;
            submission.runner.upcoming = instances.peek().map(|next| next.input.clone());
            let ruling = submission.attempt(&instance)?;
            if ruling.verdict.is_failure() {
                return Ok(Some(Trial { case: Case::generated(instance), counts: true, ruling }));
            }
        }
        Ok(None)
    }
}
