//! Judging a solution. It returns data and prints nothing.

mod diagnose;
mod hunt;
mod outcome;
mod replay;
mod shrink;
mod submission;

use std::borrow::Cow;

use anyhow::Result;

use crate::case::{Case, Origin};
use crate::problem::Problem;
use crate::problem::pitfall::Pitfall;
pub use hunt::Hunt;
pub use outcome::{Outcome, Verdict};
pub use replay::Replayed;
pub use submission::Submission;

pub struct Judgement<'a> {
    pub problem: &'static Problem,
    pub solution: String,
    /// With the compiler's message, nothing else was done.
    pub compile_error: Option<String>,
    pub cases: Vec<Replayed<'a>>,
    /// How many generated inputs were tried, and from which seed.
    pub generated: Option<(usize, u64)>,
    pub counterexample: Option<Replayed<'a>>,
    pub pitfall: Option<&'static Pitfall>,
}

/// Replays the cases, goes on to generated inputs if they pass, and looks for the cause of a failure.
pub fn judge<'a>(
    submission: &mut Submission,
    cases: &'a [Case],
    hunt: Option<Hunt>,
) -> Result<Judgement<'a>> {
    let mut judgement = Judgement::empty(submission.problem, &submission.name);
    judgement.cases = replay::replay(submission, cases)?;
    if let Some(mut hunt) = hunt.filter(|_| judgement.failure().is_none()) {
        judgement.counterexample = hunt.run(submission)?.map(|(instance, outcome)| {
            let mut case = Case::bare("generated input", Origin::Generated, instance);
            case.stated = Some(case.instance.expected.clone());
            Replayed { case: Cow::Owned(case), counts: true, outcome }
        });
        judgement.generated = Some((hunt.tried, hunt.seed));
    }
    if judgement.failure().is_some() {
        judgement.pitfall = diagnose::diagnose(submission, judgement.counted())?;
    }
    Ok(judgement)
}

impl<'a> Judgement<'a> {
    pub fn empty(problem: &'static Problem, solution: &str) -> Self {
        let (solution, cases) = (solution.to_owned(), Vec::new());
        Judgement {
            problem,
            solution,
            compile_error: None,
            cases,
            generated: None,
            counterexample: None,
            pitfall: None,
        }
    }

    pub fn verdict(&self) -> Verdict {
        let ran_none = self.generated.is_none()
            && self.cases.iter().all(|case| case.outcome.verdict == Verdict::Skipped);
        match self.failure() {
            Some(failure) => failure.outcome.verdict,
            None if self.compile_error.is_some() => Verdict::CompileError,
            None if ran_none => Verdict::Skipped,
            None => Verdict::Accepted,
        }
    }

    /// The failure to show: the smallest one, or the smallest that was written for the likely mistake.
    pub fn failure(&self) -> Option<&Replayed<'a>> {
        let is_apt =
            |case: &Case| self.pitfall.is_some_and(|pitfall| case.pitfall == Some(pitfall.id));
        let failures = self.counted().filter(|replayed| replayed.outcome.verdict.is_failure());
        failures.min_by_key(|Replayed { case, .. }| {
            (!is_apt(case), case.instance.beyond.is_some(), case.instance.input.size())
        })
    }

    pub fn counted(&self) -> impl Iterator<Item = &Replayed<'a>> {
        self.cases.iter().chain(&self.counterexample).filter(|replayed| replayed.counts)
    }
}
