//! Many variants that are built as one program, and the step limits for calling them.

use std::time::Duration;

use anyhow::Result;
use judge_core::judging::{CallResult, CaseResult, Submission};
use judge_core::model::{Graph, Input};
use judge_core::problem::instance::Instance;
use judge_core::runner::Limits;

use super::Variant;
use crate::language::{Combined, Job, STEP_LIMIT_REACHED};

/// The usual step limit is this many steps for each letter of each state. Trying all 26 letters in
/// one position takes about a quarter of that.
const STEPS_PER_LETTER: usize = 100;
/// This is enough to visit every code of 752, as a search does if it never stops early.
pub const ENOUGH_FOR_ANY_SMALL_INPUT: usize = 500_000;
/// The generous step limit is this many times the usual limit for visiting every state.
const GENEROUS_MULTIPLIER: usize = 8;
/// Any call that ends within its time limit takes fewer steps than this.
const UNLIMITED_STEPS: usize = 1 << 30;
/// A variant is not optimised, so it may take this many times as long as the file did.
const UNOPTIMISED_MULTIPLIER: u32 = 10;
/// A slow solution takes this many steps in its language's time limit.
const STEPS_IN_THE_TIME_LIMIT: f64 = 4e6;
/// A batch that cannot be built is split into this many, unless it has only a few variants.
const SPLIT_INTO: usize = 4;
const MIN_SPLIT_SIZE: usize = 16;
/// The number of the unedited file in every batch.
pub const UNEDITED: usize = 0;

pub struct Batch<'v> {
    pub submission: Submission,
    /// The variants that compile, each with its number in the program.
    pub variants: Vec<(usize, &'v Variant)>,
    /// Those of them that have been stopped by the usual step limit.
    pub out_of_steps: Vec<(usize, &'v Variant)>,
    /// How many times the usual number of steps this file's way of working needs.
    step_multiplier: usize,
    extra_time: Duration,
}

impl<'v> Batch<'v> {
    /// Variants that do not fit one program are split among several. There is none at all if even
    /// the unedited file cannot be built in this way. `failure` is that of the unedited file.
    pub fn build(
        job: &Job,
        variants: &[&'v Variant],
        failure: Option<&CaseResult>,
    ) -> Result<Vec<Self>> {
        let edited = variants.iter().map(|variant| variant.source.as_str());
        let sources = Vec::from_iter([job.source].into_iter().chain(edited));
        if let Some(combined) = job.submit_variants(&sources)? {
            return Ok(vec![Batch::of(combined, variants, failure)?]);
        }
        let mut batches = Vec::new();
        if variants.len() > MIN_SPLIT_SIZE && job.submit_variants(&[job.source])?.is_some() {
            for part in variants.chunks(variants.len().div_ceil(SPLIT_INTO)) {
                batches.extend(Batch::build(job, part, failure)?);
            }
        }
        Ok(batches)
    }

    fn of(
        combined: Combined,
        variants: &[&'v Variant],
        failure: Option<&CaseResult>,
    ) -> Result<Self> {
        let Combined { mut submission, numbers } = combined;
        submission.limits.prints = 0;
        let compiled = numbers.into_iter().filter(|&number| number != UNEDITED);
        let variants = compiled.map(|number| (number, variants[number - 1])).collect();
        let mut batch = Batch {
            submission,
            variants,
            out_of_steps: Vec::new(),
            step_multiplier: 1,
            extra_time: Duration::ZERO,
        };
        if let Some(failure) = failure.filter(|own| !own.exceeds_limit()) {
            batch.calibrate(failure)?;
        }
        batch.submission.runner.stop_worker();
        Ok(batch)
    }

    /// Gives the variants at least twice the steps that the unedited file takes on its failure.
    fn calibrate(&mut self, failure: &CaseResult) -> Result<()> {
        self.extra_time = failure.result.call.time * UNOPTIMISED_MULTIPLIER;
        let instance = &failure.case.instance;
        loop {
            let half = steps_for(instance, instance.scale()) * self.step_multiplier / 2;
            if half >= UNLIMITED_STEPS || !is_out_of_steps(&self.call(UNEDITED, instance, half)?) {
                return Ok(());
            }
            self.step_multiplier *= 4;
        }
    }

    pub fn usual_steps(&self, instance: &Instance) -> usize {
        let steps = steps_for(instance, instance.scale());
        (steps * self.step_multiplier).min(ENOUGH_FOR_ANY_SMALL_INPUT).max(steps)
    }

    /// For a file that gives up too early, the right edit needs far more steps than the file took.
    pub fn generous_steps(&self, instance: &Instance) -> usize {
        let every_state = match graph_of(instance) {
            Some(graph) => steps_for(instance, graph.states) * GENEROUS_MULTIPLIER,
            None => ENOUGH_FOR_ANY_SMALL_INPUT,
        };
        let calibrated = steps_for(instance, instance.scale()) * self.step_multiplier;
        every_state.min(ENOUGH_FOR_ANY_SMALL_INPUT).max(calibrated)
    }

    pub fn call(&mut self, number: usize, instance: &Instance, steps: usize) -> Result<CallResult> {
        let input = Input(
            [&instance.input.0[..], &[number.into(), steps.min(UNLIMITED_STEPS).into()]].concat(),
        );
        let budget = &self.submission.budget;
        let mut time = budget.short_timeout(instance) + self.extra_time;
        // With no graph, the size of an input says little about its work: `amount` is one value.
        if instance.problem.lesson.is_none() {
            time += budget.usual_limit.mul_f64((steps as f64 / STEPS_IN_THE_TIME_LIMIT).min(1.0));
        }
        self.submission.call(&input, instance, Limits { time, ..self.submission.limits })
    }

    pub fn time_spent(&self) -> Duration {
        self.submission.runner.time_spent()
    }
}

pub fn is_out_of_steps(result: &CallResult) -> bool {
    result.reason.as_ref().is_some_and(|reason| reason.contains(STEP_LIMIT_REACHED))
}

/// Whether it was stopped for its steps, its time or its memory.
pub fn is_unfinished(result: &CallResult) -> bool {
    is_out_of_steps(result) || result.call.behaviour.exceeds_limit()
}

/// A solution may visit a few more states than the oracle does.
fn steps_for(instance: &Instance, states: usize) -> usize {
    let letters = graph_of(instance).map_or(1, |graph| (graph.label)(graph.start).len());
    STEPS_PER_LETTER * (letters + 1) * (states + 2)
}

fn graph_of(instance: &Instance) -> Option<Graph<'_>> {
    Some(instance.problem.lesson?.rules.graph(&instance.input))
}

#[cfg(test)]
mod tests {
    use std::path::PathBuf;

    use judge_core::judging::Verdict;

    use super::*;
    use crate::any_problem;
    use crate::language::Language;

    /// These files have every kind of signature that the judge supports.
    #[rstest::rstest]
    #[ignore = "it needs the language's toolchain"]
    fn a_right_file_is_right_as_a_variant(#[files("tests/any_problem/right/*")] file: PathBuf) {
        let (language, source) = (Language::of(&file), std::fs::read_to_string(&file).unwrap());
        let (problem, examples) = any_problem::read(language, "right", &source).unwrap();
        let job = Job::new(language, problem.signature, "right", &source);
        let mut batch = Batch::build(&job, &[], None).unwrap().pop().expect("it builds");
        assert!(!examples.good.is_empty());
        for example in examples.good {
            let result = batch.call(UNEDITED, &example.instance, UNLIMITED_STEPS).unwrap();
            assert_eq!(result.verdict, Verdict::Accepted, "{:?}", result.reason);
        }
    }
}
