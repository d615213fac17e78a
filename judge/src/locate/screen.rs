//! Trying every variant on small inputs, so that only a few need a full run.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use anyhow::Result;
use judge_core::case::{Case, store};
use judge_core::judging::{CallResult, InputIs, MAX_READABLE_SCALE, Verdict};
use judge_core::problem::instance::Instance;
use judge_core::problem::pitfall::MAX_SMALL_SCALE;
use judge_core::text::{plural, thousands};
use rayon::prelude::*;

use super::batch::{Batch, ENOUGH_FOR_ANY_SMALL_INPUT, UNEDITED, is_out_of_steps, is_unfinished};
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
/// How many inputs are tried that need more than the usual steps, in a problem with no graph.
const MAX_COSTLY_INPUTS: usize = 20;
/// Finding those inputs may take the budget of a batch divided by this.
const SHARE_FOR_CHOOSING_INPUTS: u32 = 4;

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

#[derive(Clone, Copy)]
struct Test<'a> {
    instance: &'a Instance,
    /// How many a variant may take.
    steps: usize,
    /// It is tried only on the variants that have passed the inputs before it.
    is_costly: bool,
}

impl<'a> Test<'a> {
    fn new(batch: &Batch, instance: &'a Instance, limit: StepLimit) -> Test<'a> {
        let steps = match limit {
            StepLimit::Usual => batch.usual_steps(instance),
            StepLimit::Generous => batch.generous_steps(instance),
        };
        Test { instance, steps, is_costly: instance.scale() > MAX_READABLE_SCALE }
    }
}

impl<'a> Screen<'a> {
    pub fn new(task: Task<'a>, original: &'a Original<'a>) -> Screen<'a> {
        let problem = task.problem();
        let stored =
            if problem.listing.is_some() { store::small(problem) } else { task.cases.into() };
        let has_answer = |case: &Case| !case.instance.expected.is_null();
        let stored = stored.into_iter().filter(has_answer).map(|case| (*case.instance).clone());
        let generated = match problem.reference_file() {
            Some(_) => Vec::from_iter(task.compared.iter().take(GENERATED_INPUTS).cloned()),
            None => Vec::from_iter(Instance::generated(problem, SEED).take(GENERATED_INPUTS)),
        };
        let counts = |instance: &Instance| task.job.strict || instance.beyond.is_none();
        let mut small_inputs = Vec::from_iter(stored.chain(generated).filter(counts));
        // Some problems have no tiny input. Every Sudoku has 81 cells.
        let smallest = small_inputs.iter().map(Instance::scale).min().unwrap_or(0);
        small_inputs
            .retain(|own| own.scale() <= smallest.clamp(MAX_READABLE_SCALE, MAX_SMALL_SCALE));
        Screen { task, original, small_inputs }
    }

    pub fn build<'v>(&self, variants: &'v [Variant]) -> Result<Vec<Batch<'v>>> {
        (self.task.progress)(&format!("building {} edited copies", thousands(variants.len())));
        let size = (MAX_BATCH_NODES / self.original.nodes).clamp(1, MAX_BATCH_SIZE);
        let count = variants.len().div_ceil(size).next_multiple_of(rayon::current_num_threads());
        let build = |batch| {
            // Each batch gets an equal share of the most likely edits.
            let share = Vec::from_iter(variants.iter().skip(batch).step_by(count));
            Batch::build(&self.original.job(), &share, Some(&self.task.diagnosis.failure))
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

    /// Whether the unedited copy passes the smallest case that the file passed. If it does not, the
    /// failures of the other copies prove nothing.
    pub fn can_call_the_file(&self, batches: &mut [Batch]) -> Result<bool> {
        let cases = self.task.judgement.cases.iter();
        let passed = cases.filter(|own| own.result.verdict == Verdict::Accepted);
        let smallest = passed.map(|own| &own.case.instance).min_by_key(|own| own.scale());
        // The answers of a file that keeps a value between calls depend on the order of the calls.
        let keeps_a_value = self.task.diagnosis.input_is == InputIs::PassedAlone;
        let (Some(batch), Some(instance), false) = (batches.first_mut(), smallest, keeps_a_value)
        else {
            return Ok(true);
        };
        let result = batch.call(UNEDITED, instance, batch.generous_steps(instance))?;
        batch.submission.runner.stop_worker();
        Ok(result.verdict == Verdict::Accepted || is_unfinished(&result))
    }

    fn run_batch<'v>(
        &self,
        batch: &mut Batch<'v>,
        limit: StepLimit,
        budget: Duration,
        report: &dyn Fn(),
    ) -> Result<Screened<'v>> {
        let mut tests = self.tests(batch, limit, budget)?;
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

    fn tests(
        &self,
        batch: &mut Batch,
        limit: StepLimit,
        budget: Duration,
    ) -> Result<Vec<Test<'_>>> {
        let mut tests = match self.task.problem().lesson {
            Some(_) => self.tests_on_graphs(batch, limit)?,
            None => self.tests_by_cost(batch, limit, budget / SHARE_FOR_CHOOSING_INPUTS)?,
        };
        let failing = &*self.task.diagnosis.failure.case.instance;
        let is_large = failing.scale() > MAX_SMALL_SCALE;
        let position = if is_large { SMALL_INPUTS_BEFORE_A_LARGE_ONE.min(tests.len()) } else { 0 };
        tests.insert(position, Test::new(batch, failing, limit));
        Ok(tests)
    }

    fn tests_on_graphs(&self, batch: &mut Batch, limit: StepLimit) -> Result<Vec<Test<'_>>> {
        let mut tests = Vec::new();
        for instance in &self.small_inputs {
            // An input on which the file ends, but needs more steps, would reject the right edit too.
            let test = Test::new(batch, instance, limit);
            if self.may_be_endless()
                || !is_out_of_steps(&batch.call(UNEDITED, instance, test.steps)?)
            {
                tests.push(test);
            }
        }
        Ok(tests)
    }

    /// With no graph, only the file's own work shows what an input costs: a table may be as long as
    /// `amount`, and a search may try every subset. The right edit may need twice the file's steps.
    fn tests_by_cost(
        &self,
        batch: &mut Batch,
        limit: StepLimit,
        budget: Duration,
    ) -> Result<Vec<Test<'_>>> {
        let deadline = batch.time_spent() + budget;
        let (mut cheap, mut costly) = (Vec::new(), Vec::new());
        let finishes = |batch: &mut Batch, test: Test| -> Result<bool> {
            Ok(!is_unfinished(&batch.call(UNEDITED, test.instance, test.steps / 2)?))
        };
        for instance in &self.small_inputs {
            if batch.time_spent() > deadline {
                break;
            }
            let usual = Test::new(batch, instance, limit);
            let longer = Test { steps: ENOUGH_FOR_ANY_SMALL_INPUT, is_costly: true, ..usual };
            if finishes(batch, usual)? {
                cheap.push(usual);
            } else if costly.len() < MAX_COSTLY_INPUTS
                && (self.may_be_endless() || finishes(batch, longer)?)
            {
                costly.push(longer);
            }
        }
        Ok([cheap, costly].concat())
    }

    fn may_be_endless(&self) -> bool {
        self.task.diagnosis.failure.exceeds_limit() || self.task.diagnosis.endless.is_some()
    }
}

fn first_failure(
    batch: &mut Batch,
    number: usize,
    tests: &mut [Test],
) -> Result<Option<CallResult>> {
    for at in 0..tests.len() {
        let Test { instance, steps, is_costly } = tests[at];
        let result = batch.call(number, instance, steps)?;
        if result.verdict != Verdict::Accepted {
            // An input that rejects one variant is likely to reject the next, so it moves to the front.
            if !is_costly {
                tests[..=at].rotate_right(1);
            }
            return Ok(Some(result));
        }
    }
    Ok(None)
}
