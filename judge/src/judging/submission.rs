//! A solution that is being judged or timed.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::budget::Budget;
use super::verdict::Ruling;
use crate::model::Input;
use crate::problem::Problem;
use crate::problem::instance::Instance;
use crate::runner::{Limits, Runner};
use crate::text::thousands;

pub struct Submission {
    pub problem: &'static Problem,
    pub name: String,
    pub limits: Limits,
    /// Whether inputs beyond the statement's constraints count.
    pub strict: bool,
    /// For an approach that is quadratic by design.
    pub longest_list: Option<usize>,
    /// Its language's own time limit, which says how slow ordinary code is.
    pub pace: Duration,
    pub warnings: Vec<String>,
    pub runner: Runner,
    pub(super) budget: Budget,
    warm_up: Duration,
    /// Those of its first answers, which are to the smallest cases.
    times: Vec<Duration>,
}

impl Submission {
    pub fn new(problem: &'static Problem, name: &str, runner: Runner) -> Submission {
        Submission {
            problem,
            name: name.into(),
            limits: Limits::DEFAULT,
            strict: true,
            longest_list: None,
            pace: Limits::DEFAULT.time,
            warnings: Vec::new(),
            runner,
            budget: Budget::default(),
            warm_up: Duration::ZERO,
            times: Vec::new(),
        }
    }

    #[cfg(feature = "cli")]
    pub fn build(job: &crate::language::Job) -> Result<Submission> {
        let (runner, warnings) = job.start()?;
        Ok(Submission {
            limits: job.limits,
            strict: job.strict,
            pace: job.language.time_limit,
            warm_up: job.language.warm_up,
            warnings,
            ..Submission::new(job.problem, job.label, runner)
        })
    }

    pub fn attempt(&mut self, instance: &Instance, limits: Limits) -> Result<Ruling> {
        self.attempt_with(&instance.input, instance, limits)
    }

    /// The benchmark's floor takes the answer too, and so has an input of its own.
    pub fn attempt_with(
        &mut self,
        input: &Input,
        instance: &Instance,
        limits: Limits,
    ) -> Result<Ruling> {
        if let Some(skipped) = self.declines(instance) {
            return Ok(skipped);
        }
        self.runner.send([input], limits);
        self.receive(instance, limits)
    }

    pub fn declines(&self, instance: &Instance) -> Option<Ruling> {
        let most = self.longest_list.filter(|&most| instance.input.size() > most)?;
        Some(Ruling::skipped(format!(
            "this approach is meant for lists of up to {}",
            thousands(most)
        )))
    }

    /// Rules on the next of the calls that were sent to the runner.
    pub(super) fn receive(&mut self, instance: &Instance, limits: Limits) -> Result<Ruling> {
        let start = Instant::now();
        let call = self.runner.receive(self.problem.answer_kind.shape())?;
        self.budget.charge(&call, start);
        if !call.ended_worker && self.times.len() < 15 {
            self.times.insert(self.times.partition_point(|&time| time < call.time), call.time);
        }
        Ok(Ruling::on(call, instance, limits))
    }

    /// A share of the time limit that a right solution does not need for this instance.
    pub(super) fn patience(&self, instance: &Instance) -> Duration {
        self.pace * (25 + instance.scale().min(500) as u32) / 2_000
    }

    /// Limits that only a runaway meets. They are for looking into a failure, and decide no verdict.
    pub(super) fn quick_limits(&self, patience: Duration) -> Limits {
        let typical = self.times.get(self.times.len() / 2).copied().unwrap_or_default();
        Limits { time: self.limits.time.min(patience + self.warm_up + 10 * typical), ..self.limits }
    }
}
