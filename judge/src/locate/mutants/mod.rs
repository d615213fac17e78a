//! Mutation testing of the study list's tests. `.ci/mutants` runs it.
//!
//! A mutant is a variant of a problem's Python answer. One that `judge run` accepts, and that is wrong
//! on some other legal input, shows a gap in the tests.

mod groups;
mod inputs;
mod trivial;

use std::env;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use judge_core::case::Case;
use judge_core::judging::{CaseResult, RandomTesting, Verdict};
use judge_core::model::Input;
use judge_core::problem::instance::Instance;
use judge_core::problem::pitfall::MAX_SMALL_SCALE;
use judge_core::problem::{self, Problem, SimplerInputs, Size};
use judge_core::report;

use super::Variant;
use super::batch::Batch;
use super::variant::Original;
use crate::any_problem::as_in_file;
use crate::case_files::folders;
use crate::evaluation::Evaluation;
use crate::language::{Job, Language, Purpose};
use inputs::Inputs;

const LABEL: &str = "solution.py";
/// The problems that are checked, unless `MUTANTS` gives other numbers with commas between them, or `all`.
const USUAL_PROBLEMS: &str = "1,49";
/// Each mutant is tried alone on this many inputs, which kill nearly all that can be killed.
const FIRST_INPUTS: usize = 120;
/// The CPU time for one problem's long run, unless `MUTANTS_SECONDS` gives another.
const LONG_RUN_SECONDS: u64 = 4;

/// A variant, with its number in the program that holds them all.
type Mutant<'v> = (usize, &'v Variant);

struct Outcome {
    mutants: usize,
    /// How many of them pass the small cases and the standard generated inputs.
    survivors: usize,
    /// How many further inputs every survivor got.
    long_run: usize,
    /// At most one for each line.
    gaps: Vec<Gap>,
}

struct Gap {
    variant: Variant,
    failure: CaseResult,
}

fn find_gaps(problem: &'static Problem, job: &Job, cases: &[Case]) -> Result<Outcome> {
    let original = Original::of(job);
    let (mut variants, _) = original.single_edits();
    trivial::remove(&mut variants, &job.language.parse(job.source));
    let mut batch = build(&original, &variants)?;
    let mutants = batch.variants.clone();

    let small = cases.iter().map(|case| (*case.instance).clone());
    let small = small.filter(|own| own.scale() <= MAX_SMALL_SCALE && own.beyond.is_none());
    let mut standard = Inputs::of(small.chain(RandomTesting::standard_instances(problem)));
    let mut survivors = Vec::new();
    for &mutant in &mutants {
        if !standard.kill(FIRST_INPUTS, &mut batch, mutant.0)? {
            survivors.push(mutant);
        }
    }
    let survivors = groups::run(&original, &mut batch, survivors, &mut standard, None)?.survivors;

    let count = survivors.len();
    let mut further = Inputs::of(inputs::long_run(problem, standard.inputs()));
    let long_run =
        groups::run(&original, &mut batch, survivors, &mut further, Some(long_run_time()?))?;
    let mut gaps: Vec<Gap> = Vec::new();
    for ((_, variant), instance) in long_run.killed {
        if gaps.iter().all(|gap| gap.variant.lines != variant.lines) {
            gaps.extend(confirm(job, cases, variant, instance)?);
        }
    }
    Ok(Outcome { mutants: mutants.len(), survivors: count, long_run: long_run.inputs, gaps })
}

/// In Python, any number of variants fit one program.
fn build<'v>(original: &Original, variants: &'v [Variant]) -> Result<Batch<'v>> {
    let batches = Batch::build(&original.job(), &Vec::from_iter(variants), None)?;
    batches.into_iter().next().context("the variants cannot be built")
}

fn long_run_time() -> Result<Duration> {
    let seconds = env::var("MUTANTS_SECONDS").map_or(Ok(LONG_RUN_SECONDS), |own| own.parse());
    Ok(Duration::from_secs(seconds.context("MUTANTS_SECONDS must be a whole number")?))
}

/// A gap, if the variant also fails on this input with no step limit, and a full run accepts it.
fn confirm(
    job: &Job,
    cases: &[Case],
    variant: &Variant,
    instance: Instance,
) -> Result<Option<Gap>> {
    let (problem, job) = (instance.problem, Job { source: &variant.source, ..job.clone() });
    let alone = Evaluation::build(problem, &job)?.judge(&[Case::generated(instance)], None)?;
    if alone.judgement.failure().is_none() {
        return Ok(None);
    }
    let full = Evaluation::build(problem, &job)?.judge(cases, RandomTesting::standard(problem))?;
    if full.judgement.verdict() != Verdict::Accepted {
        return Ok(None);
    }
    let diagnosis = alone.diagnose()?.judgement.diagnosis;
    Ok(diagnosis.map(|own| Gap { variant: variant.clone(), failure: own.failure }))
}

impl Gap {
    fn describe(&self, source: &str) -> String {
        let row = |change| match change {
            diff::Result::Left(old) => format!("    -{old}\n"),
            diff::Result::Right(new) => format!("    +{new}\n"),
            diff::Result::Both(..) => String::new(),
        };
        format!(
            "line {}:\n{}    input: {}\n    {}: {}",
            self.variant.lines[0],
            String::from_iter(diff::lines(source, &self.variant.source).into_iter().map(row)),
            report::input(&self.failure.case.instance),
            self.failure.result.verdict,
            self.failure.result.reason.as_deref().unwrap_or_default()
        )
    }
}

/// Prints what it finds, and returns the number of gaps.
fn check(problem: &'static Problem, source: &str, cases: &[Case]) -> Result<usize> {
    let python = Language::of(LABEL.as_ref());
    let signature = as_in_file(&problem.signature, python, source);
    let job = Job { purpose: Purpose::JudgeConfined, ..Job::new(python, signature, LABEL, source) };
    let Outcome { mutants, survivors, long_run, gaps } = find_gaps(problem, &job, cases)?;
    println!(
        "{:>4}: {mutants} variants, {} killed, {survivors} survivors, {} gaps ({long_run} further inputs)",
        problem.id,
        mutants - survivors,
        gaps.len()
    );
    for gap in &gaps {
        println!("  gap in {} {}, {}", problem.id, problem.title, gap.describe(source));
    }
    Ok(gaps.len())
}

#[test]
#[ignore = "it needs Python, and takes seconds for each problem"]
fn the_study_list_has_no_gap() -> Result<()> {
    let wanted = env::var("MUTANTS").unwrap_or(USUAL_PROBLEMS.into());
    let find = |id| study_list::find(id).with_context(|| format!("{id} is not in the study list"));
    let entries = match wanted.as_str() {
        "all" => Vec::from_iter(study_list::all()),
        ids => ids.split(',').map(find).collect::<Result<_>>()?,
    };
    let mut failed = Vec::new();
    for study_list::Entry { problem, python, .. } in entries {
        let gaps = check(problem, python, &folders::all(problem).good);
        if !gaps
            .inspect_err(|error| println!("{:>4}: {error:#}", problem.id))
            .is_ok_and(|own| own == 0)
        {
            failed.push(problem.id);
        }
    }
    ensure!(failed.is_empty(), "these have a gap or an error: {}", failed.join(" "));
    Ok(())
}

/// A problem's inputs, of which a run tries only one.
struct TooFew(&'static dyn problem::Inputs);

impl problem::Inputs for TooFew {
    fn beyond(&self, input: &Input) -> Option<String> {
        self.0.beyond(input)
    }

    fn generate(&self, rng: &mut Rng, size: Size) -> Option<Input> {
        self.0.generate(rng, size)
    }

    fn simplify<'a>(&'a self, input: &'a Input) -> SimplerInputs<'a> {
        self.0.simplify(input)
    }

    fn shapes(&self) -> usize {
        0
    }

    fn large(&self, _: &mut Rng, _: usize, _: usize) -> Option<Input> {
        None
    }

    fn standard_count(&self) -> usize {
        1
    }
}

#[test]
#[ignore = "it needs Python, and takes seconds"]
fn weak_tests_have_a_gap() -> Result<()> {
    let entry = study_list::find("242").context("242 is listed")?;
    let inputs = Box::leak(Box::new(TooFew(entry.problem.inputs.context("it has inputs")?)));
    let problem = Box::leak(Box::new(Problem { inputs: Some(inputs), ..entry.problem }));
    assert!(check(problem, entry.python, &[])? > 0);
    Ok(())
}
