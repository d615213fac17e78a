//! Recording what a solution does on one input, step by step.
//!
//! 1. `instrument` puts probes into a copy of the source. Each probe calls the language's printer.
//! 2. The copy runs like any other solution, and prints an event at each probe.
//! 3. `record` turns those events into steps, and `fold` chooses which steps to show.
//!
//! The verdict never comes from the copy, but from the file itself.

pub mod change;
mod condition;
mod decisions;
pub mod fold;
mod instrument;
mod omissions;
mod operands;
mod probe;
mod record;
pub mod repetition;
mod returned;
mod rounds;
mod start_up;
mod watched;
mod writer;

use std::collections::{BTreeMap, BTreeSet};
use std::thread;
use std::time::Duration;

use anyhow::{Result, bail};
use judge_core::judging::{CallResult, CaseResult, MAX_READABLE_SCALE, Submission};
use judge_core::model::Behaviour;
use judge_core::model::value::{items, quote};
use judge_core::problem::Form;
use judge_core::problem::instance::Instance;
use judge_core::runner::{Call, Limits};
use judge_core::text::clip;

use crate::language::{Job, Purpose, error_lines};
use crate::toolchain::tools::Rejected;
use condition::Condition;
pub use condition::Filled;
pub use decisions::{Constant, Decision};
use omissions::Omissions;
use probe::{Probe, StepProbe};

/// A trace has at most this many steps.
pub const MAX_STEPS: usize = 10_000;
/// It also ends when the copy has printed this many bytes.
const MAX_TRACE_BYTES: usize = 4 << 20;
/// A slow copy goes on to print samples of its steps, up to this many bytes in all.
const MAX_PRINTED_BYTES: usize = 24 << 20;
/// The copy's CPU time is limited to this, plus three times what the file itself took to finish.
const TRACING_TIME: Duration = Duration::from_secs(3);
/// On a small input, an endless loop is reached long before this.
const TIME_FOR_A_SMALL_ENDLESS_LOOP: Duration = Duration::from_millis(700);
/// After each build that fails, the next one leaves out more.
const MAX_BUILDS: usize = 12;
/// Adding probes recurses as deep as the expressions in a file are nested.
const INSTRUMENTING_STACK_BYTES: usize = 256 << 20;

pub struct Trace {
    pub steps: Vec<Step>,
    /// For a series: each call that was made, with its result if that is known.
    pub calls: Vec<String>,
    /// The lines with a statement that did not run. It is empty if the rest of the run is unknown.
    pub never_ran: Vec<usize>,
    /// The conditions that always had the same result. It is empty when `never_ran` is unknown.
    pub constants: Vec<Constant>,
    /// The lines whose steps or values the copy could not report.
    pub left_out: Vec<usize>,
    pub end: End,
}

pub struct Step {
    /// Tells the statements on one line apart.
    pub probe: usize,
    /// The position in [`Trace::calls`] of the call that it belongs to.
    pub call: usize,
    pub line: usize,
    /// For a loop, this is the end of its body.
    pub last_line: usize,
    pub kind: StepKind,
    /// How many calls are in progress. It is 1 in the solution's method.
    pub depth: usize,
    /// The statement began earlier, and is listed again after the steps of a call that it made.
    pub is_resumed: bool,
    is_in_generator: bool,
    pub changes: Vec<Change>,
    /// The value that the statement returns, unless the code itself shows it.
    pub returned: Option<String>,
    /// For a `return` that is listed again: the arguments of its call, which may be far above.
    pub arguments: Vec<String>,
    /// For a condition: its values, each with its position among the operands.
    operands: Vec<(usize, String)>,
    pub decision: Option<Decision>,
    /// These variables are too long to print whole, so a change of them may be missing.
    pub too_long: Vec<String>,
}

impl Step {
    /// Whether this step can run in the middle of another one, which has this depth.
    fn runs_inside(&self, depth: usize, is_in_generator: bool) -> bool {
        self.depth > depth || self.is_in_generator && !is_in_generator
    }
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
    /// The trace ends at this line, where the file goes on.
    TooLong(usize),
    /// Both wait for ever, at this line.
    Waiting(usize),
    /// The copy was stopped in the loop or function at this line, and the file exceeded a limit.
    Endless(usize),
}

/// A copy of a solution that reports its steps.
pub struct Traced {
    submission: Submission,
    probes: Vec<Probe>,
    conditions: BTreeMap<usize, Condition>,
    left_out: BTreeSet<usize>,
}

/// For a call that exceeded a limit: the loop or function that it repeats, if a trace can tell.
pub fn busiest_line(job: &Job, failure: &CaseResult) -> Option<usize> {
    let mut traced = failure.exceeds_limit().then(|| Traced::build(job))?.ok()?;
    let Trace { steps, end: End::Endless(line), .. } = traced.run(failure).ok()? else {
        return None;
    };
    // With few steps, one statement is slow or large, and nothing repeats.
    (steps.iter().filter(|step| step.line == line).count() > 1 || steps.len() >= MAX_STEPS)
        .then_some(line)
}

impl Traced {
    pub fn build(job: &Job) -> Result<Traced> {
        thread::scope(|scope| {
            let builder = thread::Builder::new().stack_size(INSTRUMENTING_STACK_BYTES);
            let building = builder.spawn_scoped(scope, || Traced::build_on_this_thread(job))?;
            building.join().expect("building does not panic")
        })
    }

    fn build_on_this_thread(job: &Job) -> Result<Traced> {
        let job = Job { on_long_call: |_| {}, ..job.clone() };
        let source = job.submitted_part().unwrap_or(job.source.into());
        let (mut omissions, mut error) = (Omissions::default(), String::new());
        for _ in 0..MAX_BUILDS {
            let source = instrument::simplified(job.language, &source, &omissions);
            let syntax = job.language.parse(&source);
            let copy = instrument::instrument(
                &syntax,
                job.language.tracer,
                job.signature.method,
                &omissions,
            );
            let traced = Job {
                source: &copy.source,
                label: "traced",
                purpose: Purpose::Trace,
                ..job.clone()
            };
            error = match traced.submit() {
                Ok((submission, _)) => {
                    let writer::Copy { probes, conditions, left_out, .. } = copy;
                    return Ok(Traced { submission, probes, conditions, left_out });
                }
                Err(error) => error.downcast::<Rejected>()?.0,
            };
            let in_copy = error_lines(&error, traced.label).into_iter();
            let in_file = in_copy.filter_map(|line| copy.original_lines.get(line.checked_sub(1)?));
            if !omissions.add(&syntax, &Vec::from_iter(BTreeSet::from_iter(in_file.copied()))) {
                break;
            }
        }
        bail!(
            "{} cannot be traced, because the judge's copy of it does not compile. This is not a fault of the file.\n{}",
            job.label,
            clip(error.trim(), 600)
        )
    }

    /// `plain` is the result of the file itself.
    pub fn run(&mut self, plain: &CaseResult) -> Result<Trace> {
        let instance = &plain.case.instance;
        let result = self.submission.call(&instance.input, instance, self.limits(plain))?;
        // A printer counts its steps from the start of its process.
        self.submission.runner.stop_worker();
        let (mut steps, is_cut) = record::steps(&self.probes, &result.call.printed);
        let has_returned = !is_cut && result.call.behaviour.answer().is_some();
        decisions::decide(&mut steps, &self.conditions, has_returned);

        let calls = calls(instance, &result.call, if is_cut { steps.last() } else { None });
        let last_line = steps.last().map_or(1, |step| step.line);
        let end = match (&result.call.behaviour, &plain.result.call.behaviour) {
            (traced, _) if traced.is_waiting() && !is_cut => End::Waiting(last_line),
            (traced, plain)
                if traced.exceeds_limit() && plain.exceeds_limit() && !plain.is_waiting() =>
            {
                let last_steps = record::last_steps(&self.probes, &result.call.printed);
                End::Endless(repeated_line(&last_steps).unwrap_or(last_line))
            }
            _ if is_cut => End::TooLong(last_line),
            (Behaviour::Crashes(traced), Behaviour::Crashes(plain))
                if is_same_crash(traced, plain) =>
            {
                End::Same
            }
            (Behaviour::Answers(traced), Behaviour::Answers(plain))
                if instance.problem.checker.is_same(traced, plain) =>
            {
                End::Same
            }
            (traced, plain) if traced == plain => End::Same,
            _ => End::Different(result),
        };
        let (never_ran, constants) = match end {
            End::TooLong(_) => Default::default(),
            _ => (self.never_ran(&steps), decisions::constants(&steps, &self.conditions)),
        };
        Ok(Trace {
            steps,
            calls,
            never_ran,
            constants,
            left_out: Vec::from_iter(self.left_out.clone()),
            end,
        })
    }

    fn limits(&self, plain: &CaseResult) -> Limits {
        let limits = Limits { prints: MAX_PRINTED_BYTES, ..self.submission.limits };
        if !plain.exceeds_limit() {
            let time = TRACING_TIME + 3 * plain.result.call.time;
            Limits { time, max_steps: Some(MAX_STEPS), ..limits }
        } else if plain.case.instance.scale() <= MAX_READABLE_SCALE {
            Limits { time: TIME_FOR_A_SMALL_ENDLESS_LOOP, ..limits }
        } else {
            Limits { time: TRACING_TIME, ..limits }
        }
    }

    fn never_ran(&self, steps: &[Step]) -> Vec<usize> {
        let statements = self.probes.iter().filter_map(|probe| match probe {
            Probe::Step(own) if own.kind != StepKind::Call && !own.may_run_unseen => Some(own.line),
            _ => None,
        });
        let mut lines = &BTreeSet::from_iter(statements) - &self.left_out;
        steps.iter().for_each(|step| _ = lines.remove(&step.line));
        Vec::from_iter(lines)
    }
}

/// `last_step` is given if the trace ends before the series does.
fn calls(instance: &Instance, run: &Call, last_step: Option<&Step>) -> Vec<String> {
    let Form::Series(class) = instance.problem.signature.form else { return Vec::new() };
    let (results, made) = match &run.failed_call {
        Some(failed) => (&failed.earlier_results[..], failed.number),
        None => (run.behaviour.answer().map_or(&[][..], items), usize::MAX),
    };
    let steps = class.steps(&instance.input).take(last_step.map_or(made, |step| step.call + 1));
    let describe = steps.map(|step| match step.method.result.and(results.get(step.number - 1)) {
        Some(result) => format!("{step} returns {}", quote(result)),
        None => step.to_string(),
    });
    describe.collect()
}

/// The place in a message differs, because it names the copy and may count other lines. Java also
/// names the expression that was null, which in the copy may be a probe.
fn is_same_crash(one: &str, other: &str) -> bool {
    let place = crate::regex::pattern(r"(?m)^panicked at .*$| at [^\n]*:\d+$| because .* is null");
    place.replace_all(one, "") == place.replace_all(other, "")
}

/// Of the loops that repeat in these steps and do not start again, the one that repeats most often.
/// With no such loop, it is the function that is called most often, or else the outermost loop.
fn repeated_line(steps: &[StepProbe]) -> Option<usize> {
    let count =
        |kind, line| steps.iter().filter(|own| own.kind == kind && own.line == line).count();
    let lines = BTreeSet::from_iter(steps.iter().map(|step| step.line));
    let most = |kind, lines: Vec<usize>| lines.into_iter().max_by_key(|&line| count(kind, line));
    let with = |kind| Vec::from_iter(lines.iter().copied().filter(|&line| count(kind, line) > 0));

    let mut unfinished = with(StepKind::Iteration);
    unfinished.retain(|&line| count(StepKind::Loop, line) == 0);
    most(StepKind::Iteration, unfinished)
        .or_else(|| most(StepKind::Call, with(StepKind::Call)))
        .or_else(|| with(StepKind::Iteration).first().copied())
}
