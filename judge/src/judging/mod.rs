//! Judging a solution. It returns data and prints nothing.

mod budget;
mod diagnose;
mod growth;
mod hunt;
mod lesson;
mod replay;
mod shrink;
mod submission;
mod trend;
mod verdict;

use std::borrow::Cow;

use anyhow::Result;

use crate::case::{Case, Origin};
use crate::problem::Problem;
use crate::runner::{Gauge, Limits};
pub use budget::{ALLOWANCE, Stage};
pub use growth::Slowness;
pub use hunt::Hunt;
pub use lesson::{Cause, InputIs, Lesson};
pub use replay::Replayed;
pub use submission::Submission;
pub use trend::Trend;
pub use verdict::{Ruling, Verdict};

pub struct Judgement<'a> {
    pub problem: &'static Problem,
    pub solution: String,
    pub limits: Limits,
    pub gauge: Gauge,
    /// With the compiler's message, nothing else was done.
    pub compile_error: Option<String>,
    pub cases: Vec<Replayed<'a>>,
    /// How many generated inputs were tried, and from which seed.
    pub generated: Option<(usize, u64)>,
    pub counterexample: Option<Replayed<'a>>,
    /// Filled in by [`Self::look_into_failure`].
    pub lesson: Option<Lesson>,
    pub cut_short: Vec<Stage>,
}

/// Reaches the verdict: it replays the cases, and goes on to generated inputs if they pass.
pub fn judge<'a>(
    submission: &mut Submission,
    cases: &'a [Case],
    hunt: Option<Hunt>,
) -> Result<Judgement<'a>> {
    let mut judgement = Judgement {
        limits: submission.limits,
        gauge: submission.runner.program.gauge,
        cases: replay::replay(submission, cases)?,
        ..Judgement::empty(submission.problem, &submission.name)
    };
    submission.budget = Default::default();
    if let Some(mut hunt) = hunt.filter(|_| judgement.failure().is_none()) {
        judgement.counterexample = hunt.run(submission)?.map(|(instance, ruling)| {
            let mut case = Case::bare("generated input", Origin::Generated, instance);
            case.stated = Some(case.instance.expected.clone());
            Replayed { case: Cow::Owned(case), counts: true, ruling }
        });
        judgement.generated = Some((hunt.tried, hunt.seed));
    }
    judgement.cut_short.clone_from(&submission.budget.cut_short);
    Ok(judgement)
}

impl<'a> Judgement<'a> {
    pub fn empty(problem: &'static Problem, solution: &str) -> Self {
        Judgement {
            problem,
            solution: solution.into(),
            limits: Limits::DEFAULT,
            gauge: Gauge::Heap,
            compile_error: None,
            cases: Vec::new(),
            generated: None,
            counterexample: None,
            lesson: None,
            cut_short: Vec::new(),
        }
    }

    /// This can take seconds and never changes the verdict, which may be shown first.
    pub fn look_into_failure(&mut self, submission: &mut Submission) -> Result<()> {
        let Some(lead) = self.failure() else { return Ok(()) };
        let lesson = match self.is_unwritten() {
            true => Lesson::unexplained(lead),
            false => lesson::find(submission, self, lead)?,
        };
        if let Some(counterexample) = &mut self.counterexample {
            counterexample.clone_from(&lesson.failure);
        }
        self.lesson = Some(lesson);
        self.cut_short.clone_from(&submission.budget.cut_short);
        Ok(())
    }

    pub fn verdict(&self) -> Verdict {
        let ran_none = self.generated.is_none()
            && self.cases.iter().all(|case| case.ruling.verdict == Verdict::Skipped);
        match self.failure() {
            Some(failure) => failure.ruling.verdict,
            None if self.compile_error.is_some() => Verdict::CompileError,
            None if ran_none => Verdict::Skipped,
            None => Verdict::Accepted,
        }
    }

    /// Whether the attempt is still as `new` wrote it.
    pub fn is_unwritten(&self) -> bool {
        let reason = self.failure().and_then(|failure| failure.ruling.reason.as_ref());
        reason.is_some_and(|reason| reason.contains("not yet implemented"))
            && self.counted().all(|case| case.ruling.verdict != Verdict::Accepted)
    }

    /// The failure that gives the verdict.
    pub fn failure(&self) -> Option<&Replayed<'a>> {
        self.failures().first().copied()
    }

    /// The most ordinary inputs come first, and among them the smallest.
    fn failures(&self) -> Vec<&Replayed<'a>> {
        let mut failures: Vec<_> =
            self.counted().filter(|case| case.ruling.verdict.is_failure()).collect();
        failures.sort_by_cached_key(|Replayed { case, .. }| {
            (case.instance.kind(), case.instance.scale())
        });
        failures
    }

    pub fn counted(&self) -> impl Iterator<Item = &Replayed<'a>> {
        self.cases.iter().chain(&self.counterexample).filter(|replayed| replayed.counts)
    }
}
