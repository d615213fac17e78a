//! Looking for a failure among generated inputs.

use std::sync::mpsc::{Receiver, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::outcome::Outcome;
use super::shrink::{shrink, weight};
use super::submission::Submission;
use crate::problem::Problem;
use crate::problem::instance::Instance;

const ROUTINE_SEED: u64 = 1;
const ROUTINE_INPUTS: usize = 2_000;
const ROUTINE_TIME: Duration = Duration::from_secs(3);
const BATCH: usize = 100;

/// A shrink can stall on a long input, so a few more failures are shrunk in case they do better.
const FAILURES_SHRUNK: usize = 6;
const SMALL_ENOUGH: usize = 5;
const SHRINKING_TIME: Duration = Duration::from_secs(3);

pub struct Hunt<'a> {
    pub seed: u64,
    pub tried: usize,
    inputs: usize,
    time: Duration,
    instances: Receiver<Vec<Instance>>,
    progress: &'a dyn Fn(usize),
}

impl<'a> Hunt<'a> {
    /// What follows the fixed cases in every run.
    pub fn routine(problem: &'static Problem) -> Self {
        Hunt::new(problem, ROUTINE_SEED, ROUTINE_INPUTS, ROUTINE_TIME, &|_| {})
    }

    /// Starts making the instances at once, so that they are ready when the solution is.
    pub fn new(
        problem: &'static Problem,
        seed: u64,
        inputs: usize,
        time: Duration,
        progress: &'a dyn Fn(usize),
    ) -> Self {
        let (sender, instances) = sync_channel(ROUTINE_INPUTS / BATCH - 1);
        thread::spawn(move || {
            let mut generated = Instance::generated(problem, seed);
            while sender.send(generated.by_ref().take(BATCH).collect()).is_ok() {}
        });
        Hunt { seed, tried: 0, inputs, time, instances, progress }
    }

    pub fn run(&mut self, submission: &mut Submission) -> Result<Option<(Instance, Outcome)>> {
        let Some(failure) = self.next_failure(submission, self.time)? else { return Ok(None) };
        let (start, tried) = (Instant::now(), self.tried);
        let mut best = shrink(submission, failure)?;
        for _ in 1..FAILURES_SHRUNK {
            if best.0.input.size() <= SMALL_ENOUGH
                || best.1.is_stuck()
                || start.elapsed() > SHRINKING_TIME
            {
                break;
            }
            self.inputs = self.tried + ROUTINE_INPUTS;
            let Some(failure) = self.next_failure(submission, SHRINKING_TIME / 4)? else { break };
            best = std::cmp::min_by_key(best, shrink(submission, failure)?, |(instance, _)| {
                weight(&instance.input)
            });
        }
        self.tried = tried;
        Ok(Some(best))
    }

    fn next_failure(
        &mut self,
        submission: &mut Submission,
        time: Duration,
    ) -> Result<Option<(Instance, Outcome)>> {
        let start = Instant::now();
        while self.tried < self.inputs && start.elapsed() < time {
            let mut batch = self.instances.recv()?;
            batch.truncate(self.inputs - self.tried);
            let go_on = || {
                self.tried += 1;
                start.elapsed() < time
            };
            if let Some((index, outcome)) = submission.first_failure(&batch, go_on)? {
                return Ok(Some((batch.swap_remove(index), outcome)));
            }
            (self.progress)(self.tried);
        }
        Ok(None)
    }
}
