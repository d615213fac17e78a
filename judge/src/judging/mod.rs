//! Judging a solution. It returns data and prints nothing.

mod budget;
mod diagnosis;
pub mod growth;
mod observe;
mod probing;
mod random_testing;
mod shrink;
mod submission;
mod verdict;

use anyhow::Result;

use crate::case::Case;
use crate::problem::Problem;
use crate::runner::MemoryMetric;
pub use budget::Stage;
pub use diagnosis::{Diagnosis, InputIs};
pub use random_testing::RandomTesting;
pub use submission::{EnvironmentCheck, Submission};
pub use verdict::{CallResult, Verdict};

/// Up to this scale, an input is small enough to read, and to trace by hand.
pub const MAX_READABLE_SCALE: usize = 40;

/// A case, with what the solution did on it.
#[derive(Clone)]
pub struct CaseResult {
    pub case: Case,
    /// A failure that does not count is a warning.
    pub counts: bool,
    pub result: CallResult,
}

pub struct Judgement {
    pub problem: &'static Problem,
    pub solution: String,
    pub memory_metric: MemoryMetric,
    /// With the compiler's message, nothing else was done.
    pub compile_error: Option<String>,
    /// Why not, if the fault lay elsewhere.
    pub not_judged: Option<String>,
    pub cases: Vec<CaseResult>,
    /// How many generated inputs were tried, and from which seed.
    pub generated: Option<(usize, u64)>,
    pub counterexample: Option<CaseResult>,
    /// Filled in by [`Self::diagnose`].
    pub diagnosis: Option<Diagnosis>,
    pub stopped_early: Vec<Stage>,
}

/// Reaches the verdict: it replays the cases, and goes on to generated inputs if they pass.
pub fn judge(
    submission: &mut Submission,
    cases: &[Case],
    random_testing: Option<RandomTesting>,
) -> Result<Judgement> {
    let mut judgement = Judgement {
        memory_metric: submission.runner.program.memory_metric,
        cases: replay(submission, cases)?,
        ..Judgement::empty(submission.problem, &submission.name)
    };
    if let Some(mut random_testing) = random_testing.filter(|_| judgement.failure().is_none()) {
        judgement.counterexample = random_testing.run(submission)?;
        judgement.generated = Some((random_testing.tried, random_testing.seed));
    }
    judgement.stopped_early.clone_from(&submission.budget.stopped_early);
    Ok(judgement)
}

/// A solution that hangs on everything must not keep its author waiting. So once a call has ended
/// its worker, the other cases get a glance each, as do those that can only earn a warning.
fn replay(submission: &mut Submission, cases: &[Case]) -> Result<Vec<CaseResult>> {
    let is_official = |case: &Case| case.instance.beyond.is_none();
    let all_count = submission.strict || !cases.iter().any(is_official);
    let counts = |case: &Case| all_count || is_official(case);
    // Those that count go first, so that no warning can hurry them. Small ones go by size, and
    // large ones by name, which tries the plainest of them first.
    let mut cases: Vec<&Case> = cases.iter().collect();
    cases.sort_by_cached_key(|case| {
        (!counts(case), case.instance.scale().min(growth::MAX_SMALL_SCALE))
    });

    let (mut case_results, mut is_hurried) = (Vec::new(), false);
    for case in cases {
        let counts = counts(case);
        let result = if is_hurried || !counts {
            let in_time = submission.has_time_for(Stage::LaterCases);
            let call_briefly =
                in_time.then(|| submission.call_briefly(&case.instance)).transpose()?;
            (call_briefly.filter(|result| result.verdict != Verdict::TimeLimit)).unwrap_or(
                CallResult::skipped("it could not change the verdict, and took too long".into()),
            )
        } else {
            let result = submission.attempt(&case.instance)?;
            submission.restart_clock();
            result
        };
        is_hurried |= result.call.ended_worker;
        case_results.push(CaseResult { case: case.clone(), counts, result });
    }
    Ok(case_results)
}

impl CaseResult {
    fn gives_verdict(&self) -> bool {
        self.counts && self.result.verdict.is_failure()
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
            compile_error: None,
            not_judged: None,
            cases: Vec::new(),
            generated: None,
            counterexample: None,
            diagnosis: None,
            stopped_early: Vec::new(),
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
            None if ran_none => Verdict::Skipped,
            None => Verdict::Accepted,
        }
    }

    #[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "a test tells the whole story"))]
    pub fn reason(&self) -> Option<&str> {
        let shown = self
            .diagnosis
            .as_ref()
            .and_then(|diagnosis| diagnosis.failure.result.reason.as_deref());
        shown.or(self.compile_error.as_deref()).or(self.not_judged.as_deref())
    }

    /// Whether the attempt is still as `new` wrote it.
    pub fn is_empty_attempt(&self) -> bool {
        let reason = self.failure().and_then(|failure| failure.result.reason.as_ref());
        reason.is_some_and(|reason| reason.contains("not yet implemented"))
            && self.counted().all(|case| case.result.verdict != Verdict::Accepted)
    }

    /// The failure that gives the verdict: on the most ordinary kind of input, and there the
    /// smallest. A runaway on an input that is too long to read comes last.
    pub fn failure(&self) -> Option<&CaseResult> {
        self.counted().filter(|case_result| case_result.gives_verdict()).min_by_key(|case_result| {
            let instance = &case_result.case.instance;
            (
                case_result.exceeds_limit() && instance.scale() > MAX_READABLE_SCALE,
                instance.kind(),
                instance.scale(),
            )
        })
    }

    pub fn counted(&self) -> impl Iterator<Item = &CaseResult> {
        self.cases.iter().chain(&self.counterexample).filter(|case_result| case_result.counts)
    }
}
