//! A solution that is being judged or timed.

use std::time::Duration;

use anyhow::{Result, bail};

use super::patience::{Patience, Stage};
use super::verdict::{Ruling, Verdict};
use crate::model::{Behaviour, Input};
use crate::problem::Problem;
use crate::problem::instance::Instance;
use crate::problem::pitfall::TINY;
use crate::runner::{Limits, Runner};
use crate::text::thousands;

/// Given why a call crashed, says what this machine lacks and the site has, if that is the reason.
pub type Excuse = Box<dyn Fn(&str) -> Option<String> + Send>;

pub struct Submission {
    pub problem: &'static Problem,
    pub name: String,
    pub limits: Limits,
    /// Whether inputs beyond the statement's constraints count.
    pub strict: bool,
    /// For an approach that is quadratic by design.
    pub longest_list: Option<usize>,
    pub excuse: Option<Excuse>,
    pub runner: Runner,
    pub patience: Patience,
}

impl Submission {
    pub fn new(problem: &'static Problem, name: &str, runner: Runner) -> Submission {
        Submission {
            problem,
            name: name.into(),
            limits: Limits::DEFAULT,
            strict: true,
            longest_list: None,
            excuse: None,
            runner,
            patience: Patience { usual_limit: Limits::DEFAULT.time, ..Patience::default() },
        }
    }

    /// A call that can decide the verdict, and so must not hold the machine's lacks against it.
    pub fn attempt(&mut self, instance: &Instance) -> Result<Ruling> {
        let ruling = self.call(&instance.input, instance, self.limits)?;
        // A recursion that overflows on a tiny input would do so anywhere.
        let said = ruling.reason.as_ref().filter(|_| match ruling.call.behaviour {
            Behaviour::OutOfStack(_) => instance.reached > TINY,
            _ => ruling.verdict == Verdict::RuntimeError,
        });
        if let Some(lack) = said.zip(self.excuse.as_ref()).and_then(|(said, excuse)| excuse(said)) {
            bail!(lack);
        }
        Ok(ruling)
    }

    pub fn glance(&mut self, instance: &Instance) -> Result<Ruling> {
        self.attempt_for(self.patience.glance(instance), instance)
    }

    pub fn attempt_for(&mut self, time: Duration, instance: &Instance) -> Result<Ruling> {
        let limits = Limits { time: time.min(self.limits.time), ..self.limits };
        self.call(&instance.input, instance, limits)
    }

    /// The input is the instance's own, unless the program takes further arguments.
    pub fn call(&mut self, input: &Input, instance: &Instance, limits: Limits) -> Result<Ruling> {
        if let Some(most) = self.longest_list.filter(|&most| instance.input.size() > most) {
            let most = thousands(most);
            return Ok(Ruling::skipped(format!(
                "this approach is meant for lists of up to {most}"
            )));
        }
        let call = self.runner.call(input, self.problem.answer_kind.shape(), limits)?;
        if call.behaviour.answer().is_some() && instance.reached > 1 {
            let quickest = self.patience.quickest.get_or_insert(call.time);
            *quickest = call.time.min(*quickest);
        }
        Ok(Ruling::on(call, instance, limits))
    }

    pub fn restart_clock(&mut self) {
        self.runner.spent = Duration::ZERO;
    }

    pub fn has_time_for(&mut self, stage: Stage) -> bool {
        self.patience.allows(stage, self.runner.spent)
    }
}
