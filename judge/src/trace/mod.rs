//! Recording what a solution does on one input, step by step.
//!
//! 1. `instrument` puts probes into a copy of the source. Each probe calls the language's printer.
//! 2. The copy runs like any other solution, and prints an event at each probe.
//! 3. `record` turns those events into steps, and `fold` chooses which steps to show.
//!
//! The verdict never comes from the copy, but from the file itself.

pub mod change;
pub mod fold;
mod instrument;
mod record;
mod watched;

use std::collections::{BTreeSet, HashSet};
use std::time::Duration;

use anyhow::{Result, bail};

use crate::evaluation::Evaluation;
use crate::judging::{CallResult, CaseResult, Submission};
use crate::language::{Job, Purpose, error_lines};
use crate::model::Behaviour;
use crate::runner::Limits;
use crate::text::clip;
use instrument::{Probe, instrument};

/// The copy is stopped after this many steps.
pub const MAX_STEPS: usize = 10_000;
/// The copy is also stopped when it has printed this many bytes.
const MAX_PRINTED_BYTES: usize = 4 << 20;
/// The copy's CPU time is limited to this, plus three times what the file itself took to finish.
const TRACING_TIME: Duration = Duration::from_secs(2);
/// If the compiler refuses to read a variable, the next build reads no variable on that line.
const MAX_BUILDS: usize = 4;

pub struct Trace {
    pub steps: Vec<Step>,
    /// The lines with a statement that did not run. It is empty if the rest of the run is unknown.
    pub never_ran: Vec<usize>,
    pub end: End,
}

pub struct Step {
    pub line: usize,
    pub kind: StepKind,
    /// How many calls are in progress. It is 1 in the solution's method.
    pub depth: usize,
    pub changes: Vec<Change>,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum StepKind {
    /// A function starts. The changes are its parameters.
    Call,
    Statement,
    /// The test of an `if` or a `switch`.
    Condition,
    /// A loop is reached.
    Loop,
    /// A loop's body starts.
    Iteration,
}

pub struct Change {
    pub name: String,
    /// The value before the step, if the variable had one and it is known.
    pub old: Option<String>,
    pub new: String,
}

pub enum End {
    /// The copy did exactly what the file did.
    Same,
    /// The copy finished with another result, which is this.
    Different(CallResult),
    /// The copy was stopped at this line, where the file goes on to finish.
    TooLong(usize),
    /// The copy was stopped in the loop or function at this line, and the file exceeded a limit.
    Endless(usize),
}

/// A copy of a solution that reports its steps.
pub struct Traced {
    submission: Submission,
    probes: Vec<Probe>,
}

impl Traced {
    pub fn build(job: &Job) -> Result<Traced> {
        let job = Job { on_long_call: |_| {}, ..job.clone() };
        let source = job.submitted_part().unwrap_or(job.source.into());
        let (mut unreadable_lines, mut error) = (HashSet::new(), String::new());
        for _ in 0..MAX_BUILDS {
            let (source, probes) = instrument(job.language, &source, &unreadable_lines);
            let copy =
                Job { source: &source, label: "traced", purpose: Purpose::Trace, ..job.clone() };
            let built = Evaluation::build(&copy)?;
            if let Some(submission) = built.submission {
                return Ok(Traced { submission, probes });
            }
            error = built.judgement.compile_error.unwrap_or_default();
            let lines = error_lines(&error, copy.label);
            if lines.is_subset(&unreadable_lines) {
                break;
            }
            unreadable_lines.extend(lines);
        }
        bail!(
            "{} cannot be traced, because the judge's copy of it does not compile. This is not a fault of the file.\n{}",
            job.label,
            clip(error.trim(), 600)
        )
    }

    /// `plain` is the result of the file itself.
    pub fn run(&mut self, plain: &CaseResult) -> Result<Trace> {
        let (instance, plain_call) = (&plain.case.instance, &plain.result.call);
        let own_time = if plain.exceeds_limit() { Duration::ZERO } else { 3 * plain_call.time };
        let limits = Limits {
            time: TRACING_TIME + own_time,
            prints: MAX_PRINTED_BYTES,
            max_steps: Some(MAX_STEPS),
            ..self.submission.limits
        };
        let result = self.submission.call(&instance.input, instance, limits)?;
        let (steps, is_cut) = record::steps(&self.probes, &result.call.printed);

        let last_line = steps.last().map_or(1, |step| step.line);
        let end = match (&result.call.behaviour, &plain_call.behaviour) {
            _ if is_cut && plain.exceeds_limit() => {
                End::Endless(endless_line(&steps).unwrap_or(last_line))
            }
            _ if is_cut => End::TooLong(last_line),
            (traced, plain) if traced.exceeds_limit() && plain.exceeds_limit() => {
                End::Endless(last_line)
            }
            // The message of a crash names the copy, so it cannot be compared.
            (Behaviour::Crashes(_), Behaviour::Crashes(_)) => End::Same,
            (Behaviour::Answers(traced), Behaviour::Answers(plain))
                if instance.problem.answer_kind.is_same(traced, plain) =>
            {
                End::Same
            }
            (traced, plain) if traced == plain => End::Same,
            _ => End::Different(result),
        };
        let never_ran = if let End::TooLong(_) = end { Vec::new() } else { self.never_ran(&steps) };
        Ok(Trace { steps, never_ran, end })
    }

    fn never_ran(&self, steps: &[Step]) -> Vec<usize> {
        let mut lines =
            BTreeSet::from_iter(self.probes.iter().filter_map(Probe::line_of_statement));
        steps.iter().for_each(|step| _ = lines.remove(&step.line));
        Vec::from_iter(lines)
    }
}

/// The innermost loop that repeats in the second half of the steps, and does not start again there.
/// With no such loop, it is the function that was called last.
fn endless_line(steps: &[Step]) -> Option<usize> {
    let (first_half, second_half) = steps.split_at(steps.len() / 2);
    let lines_of = |kind| {
        HashSet::<usize>::from_iter(
            second_half.iter().filter(|step| step.kind == kind).map(|step| step.line),
        )
    };
    let unfinished = &lines_of(StepKind::Iteration) - &lines_of(StepKind::Loop);
    let endless_loop = first_half
        .iter()
        .rfind(|step| step.kind == StepKind::Loop && unfinished.contains(&step.line));
    endless_loop
        .or(second_half.iter().rfind(|step| step.kind == StepKind::Call))
        .map(|step| step.line)
}
