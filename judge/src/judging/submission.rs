//! A solution under judgement.

use std::time::Duration;

use anyhow::Result;

use super::outcome::Outcome;
use crate::problem::Problem;
use crate::problem::instance::Instance;
use crate::runner::{Limits, Runner};

pub struct Submission {
    pub problem: &'static Problem,
    pub name: String,
    pub limits: Limits,
    /// Whether inputs beyond the statement's constraints count.
    pub strict: bool,
    /// For an approach that is quadratic by design.
    pub longest_list: Option<usize>,
    runner: Runner,
    times: Vec<Duration>,
}

impl Submission {
    pub fn new(problem: &'static Problem, name: &str, runner: Runner) -> Submission {
        let (name, limits) = (name.to_owned(), Limits::default());
        Submission {
            problem,
            name,
            limits,
            strict: true,
            longest_list: None,
            runner,
            times: Vec::new(),
        }
    }

    pub fn attempt(&mut self, instance: &Instance, limits: Limits) -> Result<Outcome> {
        if let Some(skipped) = Outcome::too_long(instance, self.longest_list) {
            return Ok(skipped);
        }
        self.runner.send(&[&instance.input], limits, 1)?;
        self.receive(instance, limits)
    }

    /// Tries the instances in turn, and stops at the first that fails or when `go_on` says so.
    pub fn first_failure(
        &mut self,
        instances: &[Instance],
        mut go_on: impl FnMut() -> bool,
    ) -> Result<Option<(usize, Outcome)>> {
        self.runner.send(
            &Vec::from_iter(instances.iter().map(|instance| &instance.input)),
            self.limits,
            1,
        )?;
        for (index, instance) in instances.iter().enumerate() {
            let outcome = self.receive(instance, self.limits)?;
            let goes_on = go_on();
            if outcome.verdict.is_failure() {
                return Ok(Some((index, outcome)));
            } else if !goes_on {
                break;
            }
        }
        Ok(None)
    }

    /// Limits that this solution has no trouble with on a small input, unless it is stuck. They
    /// are for looking into a failure, and never decide a verdict.
    pub fn quick_limits(&mut self) -> Limits {
        self.times.sort_unstable();
        let typical = self.times.get(self.times.len() / 2).copied().unwrap_or_default();
        Limits {
            time: self.limits.time.min(Duration::from_millis(25) + 10 * typical),
            ..self.limits
        }
    }

    fn receive(&mut self, instance: &Instance, limits: Limits) -> Result<Outcome> {
        let outcome =
            Outcome::of(self.runner.receive(self.problem.answer_kind.shape())?, instance, limits);
        if !outcome.is_stuck() && self.times.len() < 100 {
            self.times.push(outcome.time);
        }
        Ok(outcome)
    }
}
