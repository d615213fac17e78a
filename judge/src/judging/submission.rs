//! A solution that is being judged or timed.

use std::time::Duration;

use anyhow::Result;

use super::budget::{Stage, TimeBudget};
use super::verdict::{CallResult, Verdict};
use crate::model::{Behaviour, Input};
use crate::problem::Problem;
use crate::problem::instance::Instance;
use crate::problem::pitfall::MAX_TINY_STATES;
use crate::runner::{Limits, Runner};
use crate::text::thousands;

/// Takes the reason for a crash, and fails if that is a fault of this machine.
pub type EnvironmentCheck = Box<dyn Fn(&str) -> Result<()> + Send>;

pub struct Submission {
    pub problem: &'static Problem,
    pub name: String,
    pub limits: Limits,
    /// Whether inputs beyond the statement's constraints count.
    pub strict: bool,
    /// For an approach that is quadratic by design.
    pub longest_list: Option<usize>,
    pub check_environment: Option<EnvironmentCheck>,
    pub runner: Runner,
    pub budget: TimeBudget,
}

impl Submission {
    pub fn new(problem: &'static Problem, name: &str, runner: Runner) -> Submission {
        Submission {
            problem,
            name: name.into(),
            limits: Limits::DEFAULT,
            strict: true,
            longest_list: None,
            check_environment: None,
            runner,
            budget: TimeBudget { usual_limit: Limits::DEFAULT.time, ..TimeBudget::default() },
        }
    }

    /// A call that can decide the verdict, and so must not hold the machine's lacks against it.
    pub fn attempt(&mut self, instance: &Instance) -> Result<CallResult> {
        let result = self.call(&instance.input, instance, self.limits)?;
        // A recursion that overflows on a tiny input would do so anywhere.
        let output = result.reason.as_ref().filter(|_| match result.call.behaviour {
            Behaviour::OutOfStack(_) => instance.reached > MAX_TINY_STATES,
            _ => result.verdict == Verdict::RuntimeError,
        });
        if let (Some(reason), Some(check)) = (output, &self.check_environment) {
            check(reason)?;
        }
        Ok(result)
    }

    pub fn call_briefly(&mut self, instance: &Instance) -> Result<CallResult> {
        self.attempt_for(self.budget.call_briefly(instance), instance)
    }

    pub fn attempt_for(&mut self, time: Duration, instance: &Instance) -> Result<CallResult> {
        let limits = Limits { time: time.min(self.limits.time), ..self.limits };
        self.call(&instance.input, instance, limits)
    }

    /// The input is the instance's own, unless the program takes further arguments.
    pub fn call(
        &mut self,
        input: &Input,
        instance: &Instance,
        limits: Limits,
    ) -> Result<CallResult> {
        if let Some(most) = self.longest_list.filter(|&most| instance.input.size() > most) {
            let most = thousands(most);
            return Ok(CallResult::skipped(format!(
                "this approach is meant for lists of up to {most}"
            )));
        }
        let call = self.runner.call(input, self.problem.answer_kind.shape(), limits)?;
        if call.behaviour.answer().is_some() && instance.reached > 1 {
            let quickest = self.budget.quickest.get_or_insert(call.time);
            *quickest = call.time.min(*quickest);
        }
        Ok(CallResult::on(call, instance, limits))
    }

    pub fn restart_clock(&mut self) {
        self.runner.spent = Duration::ZERO;
    }

    pub fn has_time_for(&mut self, stage: Stage) -> bool {
        self.budget.allows(stage, self.runner.spent)
    }
}
