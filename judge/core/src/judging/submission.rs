//! A solution that is being judged or timed.

use std::time::Duration;

use anyhow::Result;

use super::MAX_READABLE_SCALE;
use super::budget::{Deadline, MAX_WRONG_BYTES_PER_STAGE, Stage, TimeBudget};
use super::verdict::{CallResult, Verdict};
use crate::model::{Behaviour, Input};
use crate::problem::Signature;
use crate::problem::instance::Instance;
use crate::problem::pitfall::{MAX_SMALL_SCALE, MAX_TINY_STATES};
use crate::runner::{Call, Interface, Limits, Runner};
use crate::text::thousands;

/// The time limit for Rust on a large input.
pub const LARGE_INPUT_TIME: Duration = Duration::from_millis(2_500);

/// Takes the reason for a crash, and fails if that is a fault of this machine.
pub type EnvironmentCheck = Box<dyn Fn(&str) -> Result<()> + Send>;

pub struct Submission {
    pub name: String,
    interface: Interface,
    pub limits: Limits,
    /// It replaces `limits.time` on large inputs, if it is longer.
    pub large_input_time: Duration,
    /// Whether inputs beyond the statement's constraints count.
    pub strict: bool,
    /// The longest list to run it on, for an approach that is quadratic by design.
    pub longest_list: Option<usize>,
    pub check_environment: Option<EnvironmentCheck>,
    /// Called with a tiny input on which a call has been running for a moment.
    pub on_long_call: fn(&Instance),
    pub runner: Runner,
    pub budget: TimeBudget,
}

impl Submission {
    pub fn new(signature: &Signature, name: &str, runner: Runner) -> Submission {
        Submission {
            name: name.into(),
            interface: Interface::of(signature),
            limits: Limits::DEFAULT,
            large_input_time: LARGE_INPUT_TIME,
            strict: true,
            longest_list: None,
            check_environment: None,
            on_long_call: |_| {},
            runner,
            budget: TimeBudget::new(Limits::DEFAULT.time, Duration::ZERO),
        }
    }

    pub fn time_limit(&self, instance: &Instance) -> Duration {
        if instance.scale() > MAX_SMALL_SCALE {
            self.limits.time.max(self.large_input_time)
        } else {
            self.limits.time
        }
    }

    /// A call with the full limits, which can decide the verdict.
    pub fn attempt(&mut self, instance: &Instance) -> Result<CallResult> {
        let result = self.call(
            &instance.input,
            instance,
            Limits { time: self.time_limit(instance), ..self.limits },
        )?;
        self.check_crash(&result, instance)?;
        Ok(result)
    }

    /// Fails if the call crashed because of this machine.
    pub(super) fn check_crash(&self, result: &CallResult, instance: &Instance) -> Result<()> {
        let may_be_the_machine = match result.call.behaviour {
            // A recursion that overflows on a tiny input would overflow on any machine.
            Behaviour::OutOfStack(_) => instance.reached > MAX_TINY_STATES,
            _ => result.verdict == Verdict::RuntimeError,
        };
        match (&result.reason, &self.check_environment) {
            (Some(reason), Some(check)) if may_be_the_machine => check(reason),
            _ => Ok(()),
        }
    }

    pub fn call_briefly(&mut self, instance: &Instance) -> Result<CallResult> {
        self.attempt_for(self.budget.short_timeout(instance), instance)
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
        if let Some(most) = self.longest_list.filter(|&most| instance.size > most) {
            let most = thousands(most);
            return Ok(CallResult::skipped(format!(
                "this approach is meant for lists of up to {most}"
            )));
        }
        let (notify, has_full_limit) = (self.on_long_call, limits.time == self.limits.time);
        let on_long_call = || {
            if has_full_limit && instance.scale() <= MAX_READABLE_SCALE {
                notify(instance)
            }
        };
        let call = self.runner.call(input, &self.interface, limits, &on_long_call)?;
        if call.behaviour.answer().is_some() && instance.reached > 1 {
            let fastest = self.budget.fastest_call.get_or_insert(call.time);
            *fastest = call.time.min(*fastest);
        }
        let result = CallResult::on(call, instance, limits);
        if result.verdict == Verdict::WrongAnswer {
            self.budget.wrong_bytes += result.call.answer_bytes;
        }
        Ok(result)
    }

    /// A call whose answer is not checked. The input may have been read for another file's types.
    pub(super) fn unchecked_call(&mut self, input: &Input, time: Duration) -> Result<Call> {
        let mut input = input.clone();
        self.interface.conform(&mut input)?;
        let limits = Limits { time, ..self.limits };
        self.runner.call(&input, &self.interface, limits, &|| {})
    }

    /// The deadline for a stage that starts now.
    pub(super) fn deadline(&self, stage: Stage) -> Deadline {
        Deadline {
            stage,
            at: self.runner.time_spent() + stage.budget(),
            wrong_bytes: self.budget.wrong_bytes + MAX_WRONG_BYTES_PER_STAGE,
        }
    }

    pub(super) fn has_time(&mut self, deadline: Deadline) -> bool {
        let has_time = self.runner.time_spent() < deadline.at
            && self.budget.wrong_bytes < deadline.wrong_bytes;
        if !has_time && !self.budget.stopped_early.contains(&deadline.stage) {
            self.budget.stopped_early.push(deadline.stage);
        }
        has_time
    }
}
