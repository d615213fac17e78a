//! Trying every variant on small inputs, so that only a few need a full run.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use anyhow::Result;
use judge_core::case::{Case, store};
use judge_core::judging::{CallResult, MAX_READABLE_SCALE, Verdict};
use judge_core::problem::instance::Instance;
use judge_core::problem::pitfall::MAX_SMALL_SCALE;
use judge_core::text::{plural, thousands};
use rayon::prelude::*;

use super::batch::{Batch, UNEDITED, is_out_of_steps};
use super::variant::Original;
use super::{Task, Variant};

/// A batch of this many variants builds well within a compiler's limits of time and memory.
const MAX_BATCH_SIZE: usize = 600;
/// The judge parses a whole batch, and needs about 200 bytes for each node of its syntax tree.
const MAX_BATCH_NODES: usize = 450_000;
const SEED: u64 = 4;
const GENERATED_INPUTS: usize = 300;
/// A large failing input is tried only on the variants that have passed this many small inputs.
const SMALL_INPUTS_BEFORE_A_LARGE_ONE: usize = 30;

pub struct Screen<'a> {
    pub task: Task<'a>,
    pub original: &'a Original<'a>,
    pub small_inputs: Vec<Instance>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum StepLimit {
    /// It is low, so that the many edits that make an endless loop cost little.
    Usual,
    /// A second try for the variants that the usual limit has stopped.
    Generous,
}

impl StepLimit {
    /// The CPU time for the calls of all the variants together.
    fn budget(self) -> Duration {
        Duration::from_secs(if self == StepLimit::Usual { 18 } else { 5 })
    }
}

#[derive(Default)]
pub struct Screened<'v> {
    /// They pass every small input.
    pub survivors: Vec<&'v Variant>,
    /// How many variants were left when the budget ran out.
    pub not_tried: usize,
}

/// An input, and the number of steps that a variant may take on it.
type Test<'a> = (&'a Instance, usize);

impl<'a> Screen<'a> {
    pub fn new(task: Task<'a>, original: &'a Original<'a>) -> Screen<'a> {
        let problem = task.problem();
        let stored =
            if problem.listing.is_some() { store::small(problem) } else { task.cases.into() };
        let has_answer = |case: &Case| !case.instance.expected.is_null();
        let stored = stored.into_iter().filter(has_answer).map(|case| (*case.instance).clone());
        let generated = Instance::generated(problem, SEED).take(GENERATED_INPUTS);
        let is_usable = |instance: &Instance| {
            instance.scale() <= MAX_READABLE_SCALE && (task.job.strict || instance.beyond.is_none())
        };
        Screen { task, original, small_inputs: stored.chain(generated).filter(is_usable).collect() }
    }

    pub fn build<'v>(&self, variants: &'v [Variant]) -> Result<Vec<Batch<'v>>> {
        (self.task.progress)(&format!("building {} edited copies", thousands(variants.len())));
        let size = (MAX_BATCH_NODES / self.original.nodes).clamp(1, MAX_BATCH_SIZE);
        let count = variants.len().div_ceil(size).next_multiple_of(rayon::current_num_threads());
        let build = |batch| {
            // Each batch gets an equal share of the most likely edits.
            let share = Vec::from_iter(variants.iter().skip(batch).step_by(count));
            Batch::build(&self.original.job(), &share, &self.task.diagnosis.failure)
        };
        let batches = (0..count).into_par_iter().map(build).collect::<Result<Vec<_>>>()?;
        Ok(batches.into_iter().flatten().collect())
    }

    pub fn run<'v>(&self, batches: &mut [Batch<'v>], limit: StepLimit) -> Result<Screened<'v>> {
        let budget = limit.budget() / batches.len().max(1) as u32;
        let tried = AtomicUsize::new(0);
        let report = || {
            let count = tried.fetch_add(1, Relaxed) + 1;
            (self.task.progress)(&format!("tried {}", plural(count, "edit")))
        };
        let each =
            batches.par_iter_mut().map(|batch| self.run_batch(batch, limit, budget, &report));
        let mut all = Screened::default();
        for screened in each.collect::<Result<Vec<_>>>()? {
            all.survivors.extend(screened.survivors);
            all.not_tried += screened.not_tried;
        }
        // The order must not depend on the number of batches, which depends on the machine.
        all.survivors.sort_by_key(|variant| &variant.source);
        Ok(all)
    }

    fn run_batch<'v>(
        &self,
        batch: &mut Batch<'v>,
        limit: StepLimit,
        budget: Duration,
        report: &dyn Fn(),
    ) -> Result<Screened<'v>> {
        let mut tests = self.tests(batch, limit)?;
        let variants = match limit {
            StepLimit::Usual => batch.variants.clone(),
            StepLimit::Generous => std::mem::take(&mut batch.out_of_steps),
        };
        let deadline = batch.time_spent() + budget;
        let (mut survivors, mut not_tried) = (Vec::new(), 0);
        for (number, variant) in variants {
            if batch.time_spent() > deadline {
                not_tried += 1;
                continue;
            }
            match first_failure(batch, number, &mut tests)? {
                None => survivors.push(variant),
                Some(result) if is_out_of_steps(&result) => {
                    batch.out_of_steps.push((number, variant))
                }
                Some(_) => {}
            }
            report();
        }
        batch.submission.runner.stop_worker();
        Ok(Screened { survivors, not_tried })
    }

    fn tests(&self, batch: &mut Batch, limit: StepLimit) -> Result<Vec<Test<'_>>> {
        let Task { diagnosis, .. } = self.task;
        let (failure, mut tests) = (&diagnosis.failure, Vec::new());
        let steps = |batch: &Batch, instance: &Instance| match limit {
            StepLimit::Usual => batch.usual_steps(instance),
            StepLimit::Generous => batch.generous_steps(instance),
        };
        let may_be_endless = failure.exceeds_limit() || diagnosis.endless.is_some();
        for instance in &self.small_inputs {
            // An input on which the file ends, but needs more steps, would reject the right edit too.
            let steps = steps(batch, instance);
            if may_be_endless || !is_out_of_steps(&batch.call(UNEDITED, instance, steps)?) {
                tests.push((instance, steps));
            }
        }
        let failing = &*failure.case.instance;
        let is_large = failing.scale() > MAX_SMALL_SCALE;
        let position = if is_large { SMALL_INPUTS_BEFORE_A_LARGE_ONE.min(tests.len()) } else { 0 };
        tests.insert(position, (failing, steps(batch, failing)));
        Ok(tests)
    }
}

fn first_failure(
    batch: &mut Batch,
    number: usize,
    tests: &mut [Test],
) -> Result<Option<CallResult>> {
    for at in 0..tests.len() {
        let (instance, steps) = tests[at];
        let result = batch.call(number, instance, steps)?;
        if result.verdict != Verdict::Accepted {
            // An input that rejects one variant is likely to reject the next, so it moves to the front.
            if instance.scale() <= MAX_READABLE_SCALE {
                tests[..=at].rotate_right(1);
            }
            return Ok(Some(result));
        }
    }
    Ok(None)
}
