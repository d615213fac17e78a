//! Judging a solution. It returns data and prints nothing.

mod budget;
mod diagnosis;
mod growth;
pub mod largest_size;
mod observe;
mod probing;
mod random_testing;
mod reference_file;
mod repeatability;
mod replay;
pub mod scaling;
mod shrink;
pub mod slowness;
mod submission;
pub mod unchecked;
mod verdict;

use anyhow::Result;

use crate::case::Case;
use crate::model::Behaviour;
use crate::problem::Problem;
use crate::problem::instance::Kind;
use crate::runner::MemoryMetric;
pub use budget::Stage;
pub use budget::TimeBudget;
pub use diagnosis::{Diagnosis, InputIs};
pub use random_testing::RandomTesting;
pub use reference_file::ReferenceFile;
pub use submission::Submission;
pub use submission::{EnvironmentCheck, LARGE_INPUT_TIME};
pub use verdict::{CallResult, Verdict};

/// Up to this scale, an input is small enough to read, and to trace by hand.
pub const MAX_READABLE_SCALE: usize = 40;

/// A case, with what the solution did on it.
#[derive(Clone)]
pub struct CaseResult {
    pub case: Case,
    /// A failure that does not count gives only a warning.
    pub counts: bool,
    pub result: CallResult,
}

pub struct Judgement {
    pub problem: &'static Problem,
    pub solution: String,
    pub memory_metric: MemoryMetric,
    pub memory_limit: Option<usize>,
    /// The compiler's message. If there is one, no case was run.
    pub compile_error: Option<String>,
    pub cases: Vec<CaseResult>,
    /// How many generated inputs were tried, and from which seed.
    pub generated: Option<(usize, u64)>,
    pub counterexample: Option<CaseResult>,
    /// Filled in by [`Self::diagnose`].
    pub diagnosis: Option<Diagnosis>,
    pub stopped_early: Vec<Stage>,
    /// How the constraints were read. Each is a heading and its sentence.
    pub notes: Vec<(&'static str, String)>,
}

/// Finds the verdict. It runs the cases, and then the generated inputs if the cases pass.
pub fn judge(
    problem: &'static Problem,
    submission: &mut Submission,
    cases: &[Case],
    random_testing: Option<RandomTesting>,
) -> Result<Judgement> {
    let mut judgement = Judgement {
        memory_metric: submission.runner.program.memory_metric,
        memory_limit: submission.limits.memory,
        cases: replay::replay(problem, submission, cases)?,
        ..Judgement::empty(problem, &submission.name)
    };
    if let Some(mut random_testing) = random_testing
        && judgement.failure().is_none()
    {
        match random_testing.run(submission)? {
            Some(found) if found.result.verdict.is_failure() => {
                judgement.counterexample = Some(found)
            }
            in_doubt => judgement.cases.extend(in_doubt),
        }
        submission.runner.cancel_upcoming();
        judgement.generated = Some((random_testing.tried, random_testing.seed));
        if judgement.failure().is_none() {
            judgement.cases.extend(random_testing.run_large_cases(submission)?);
        }
    }
    judgement.stopped_early.clone_from(&submission.budget.stopped_early);
    Ok(judgement)
}

/// The failure that sorts first is the one to show.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct FailureOrder {
    is_large_and_slow: bool,
    kind: Kind,
    scale: usize,
}

impl CaseResult {
    fn gives_verdict(&self) -> bool {
        self.counts && self.result.verdict.is_failure()
    }

    /// It has an answer, which the judge cannot check.
    pub fn is_undecided(&self) -> bool {
        self.result.verdict == Verdict::Skipped && self.result.call.behaviour.answer().is_some()
    }

    /// It is undecided, though an answer was expected. An input with none is only run.
    pub fn is_in_doubt(&self) -> bool {
        self.is_undecided() && !self.case.instance.expected.is_null()
    }

    /// Whether it threw an exception or panicked.
    pub fn has_crashed(&self) -> bool {
        matches!(self.result.call.behaviour, Behaviour::Crashes(_))
    }

    pub fn exceeds_limit(&self) -> bool {
        self.result.call.behaviour.exceeds_limit()
    }
}

impl Judgement {
    pub fn empty(problem: &'static Problem, solution: &str) -> Self {
        Judgement {
            problem,
            solution: solution.into(),
            memory_metric: MemoryMetric::Heap,
            memory_limit: None,
            compile_error: None,
            cases: Vec::new(),
            generated: None,
            counterexample: None,
            diagnosis: None,
            stopped_early: Vec::new(),
            notes: Vec::new(),
        }
    }

    /// This can take seconds and never changes the verdict, which may be shown first.
    pub fn diagnose(&mut self, submission: &mut Submission) -> Result<()> {
        let Some(main_failure) = self.failure() else { return Ok(()) };
        let diagnosis = match self.is_empty_attempt() {
            true => Diagnosis::unexplained(main_failure),
            false => diagnosis::find(submission, self, main_failure)?,
        };
        if let Some(counterexample) = &mut self.counterexample {
            counterexample.clone_from(&diagnosis.failure);
        }
        self.diagnosis = Some(diagnosis);
        self.stopped_early.clone_from(&submission.budget.stopped_early);
        Ok(())
    }

    pub fn verdict(&self) -> Verdict {
        let ran_none = self.generated.is_none()
            && self.cases.iter().all(|case| case.result.verdict == Verdict::Skipped);
        match self.failure() {
            Some(failure) => failure.result.verdict,
            None if self.compile_error.is_some() => Verdict::CompileError,
            None if ran_none || self.is_in_doubt() => Verdict::Skipped,
            None => Verdict::Accepted,
        }
    }

    /// Nothing failed, but the judge cannot tell whether some answer is right.
    pub fn is_in_doubt(&self) -> bool {
        self.failure().is_none() && self.counted().any(CaseResult::is_in_doubt)
    }

    /// It passed, but only the inputs that the person gave were tried.
    pub fn passes_only_examples(&self) -> bool {
        self.verdict() == Verdict::Accepted
            && self.problem.listing.is_none()
            && self.generated.is_none()
    }

    pub fn reason(&self) -> Option<&str> {
        let shown = self
            .diagnosis
            .as_ref()
            .and_then(|diagnosis| diagnosis.failure.result.reason.as_deref());
        let doubt = self.counted().find(|own| own.is_in_doubt());
        let doubt = doubt.and_then(|own| own.result.reason.as_deref());
        shown.or(self.compile_error.as_deref()).or(doubt)
    }

    /// Whether the attempt is still as `new` wrote it.
    pub fn is_empty_attempt(&self) -> bool {
        self.failure().is_some_and(|own| own.result.call.behaviour.is_not_implemented())
            && self.counted().all(|case| case.result.verdict != Verdict::Accepted)
    }

    /// The failure that gives the verdict: the smallest one on the most ordinary kind of input. A
    /// timeout on an input that is too long to read comes last. Of a file's examples, it is the first.
    pub fn failure(&self) -> Option<&CaseResult> {
        let mut failures = self.counted().filter(|own| own.gives_verdict());
        if self.problem.listing.is_none() {
            return failures.next();
        }
        failures.min_by_key(|own| {
            let instance = &own.case.instance;
            let is_large_and_slow = own.exceeds_limit() && instance.scale() > MAX_READABLE_SCALE;
            FailureOrder { is_large_and_slow, kind: instance.kind(), scale: instance.scale() }
        })
    }

    pub fn pitfall(&self) -> Option<&'static crate::problem::pitfall::Pitfall> {
        self.diagnosis.as_ref()?.pitfall
    }

    /// How many of the stored cases that count have this verdict.
    pub fn count(&self, verdict: Verdict) -> usize {
        self.cases.iter().filter(|own| own.counts && own.result.verdict == verdict).count()
    }

    pub fn counted(&self) -> impl Iterator<Item = &CaseResult> {
        self.cases.iter().chain(&self.counterexample).filter(|case_result| case_result.counts)
    }
}
