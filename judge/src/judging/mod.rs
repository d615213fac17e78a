//! Judging a solution. It returns data and prints nothing.

mod diagnose;
pub mod growth;
mod hunt;
mod lesson;
mod observe;
mod patience;
mod shrink;
mod submission;
mod verdict;

use anyhow::Result;

use crate::case::Case;
use crate::problem::Problem;
use crate::runner::Gauge;
pub use hunt::Hunt;
pub use lesson::{InputIs, Lesson};
pub use patience::Stage;
pub use submission::Submission;
pub use verdict::{Ruling, Verdict};

/// Up to this scale, an input is small enough to read, and to trace by hand.
pub const READABLE: usize = 40;

/// A case, with what the solution did on it.
#[derive(Clone)]
pub struct Trial {
    pub case: Case,
    /// A failure that does not count is a warning.
    pub counts: bool,
    pub ruling: Ruling,
}

pub struct Judgement {
    pub problem: &'static Problem,
    pub solution: String,
    pub gauge: Gauge,
    /// With the compiler's message, nothing else was done.
    pub compile_error: Option<String>,
    /// Why not, if the fault lay elsewhere.
    pub not_judged: Option<String>,
    pub cases: Vec<Trial>,
    /// How many generated inputs were tried, and from which seed.
    pub generated: Option<(usize, u64)>,
    pub counterexample: Option<Trial>,
    /// Filled in by [`Self::look_into_failure`].
    pub lesson: Option<Lesson>,
    pub cut_short: Vec<Stage>,
}

/// Reaches the verdict: it replays the cases, and goes on to generated inputs if they pass.
pub fn judge(submission: &mut Submission, cases: &[Case], hunt: Option<Hunt>) -> Result<Judgement> {
    let mut judgement = Judgement {
        gauge: submission.runner.program.gauge,
        cases: replay(submission, cases)?,
        ..Judgement::empty(submission.problem, &submission.name)
    };
    if let Some(mut hunt) = hunt.filter(|_| judgement.failure().is_none()) {
        judgement.counterexample = hunt.run(submission)?;
        judgement.generated = Some((hunt.tried, hunt.seed));
    }
    judgement.cut_short.clone_from(&submission.patience.cut_short);
    Ok(judgement)
}

/// A solution that hangs on everything must not keep its author waiting. So once a call has ended
/// its worker, the other cases get a glance each, as do those that can only earn a warning.
fn replay(submission: &mut Submission, cases: &[Case]) -> Result<Vec<Trial>> {
    let is_official = |case: &Case| case.instance.beyond.is_none();
    let all_count = submission.strict || !cases.iter().any(is_official);
    let counts = |case: &Case| all_count || is_official(case);
    // Those that count go first, so that no warning can hurry them. Small ones go by size, and
    // large ones by name, which tries the plainest of them first.
    let mut cases: Vec<&Case> = cases.iter().collect();
    cases.sort_by_cached_key(|case| (!counts(case), case.instance.scale().min(growth::SMALL)));

    let (mut trials, mut is_hurried) = (Vec::new(), false);
    for case in cases {
        let counts = counts(case);
        let ruling = if is_hurried || !counts {
            let in_time = submission.has_time_for(Stage::LaterCases);
            let glance = in_time.then(|| submission.glance(&case.instance)).transpose()?;
            (glance.filter(|ruling| ruling.verdict != Verdict::TimeLimit)).unwrap_or(
                Ruling::skipped("it could not change the verdict, and took too long".into()),
            )
        } else {
            let ruling = submission.attempt(&case.instance)?;
            submission.restart_clock();
            ruling
        };
        is_hurried |= ruling.call.ended_worker;
        trials.push(Trial { case: case.clone(), counts, ruling });
    }
    Ok(trials)
}

impl Trial {
    fn gives_verdict(&self) -> bool {
        self.counts && self.ruling.verdict.is_failure()
    }

    pub fn runs_away(&self) -> bool {
        self.ruling.call.behaviour.runs_away()
    }
}

impl Judgement {
    pub fn empty(problem: &'static Problem, solution: &str) -> Self {
        Judgement {
            problem,
            solution: solution.into(),
            gauge: Gauge::Heap,
            compile_error: None,
            not_judged: None,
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
        self.cut_short.clone_from(&submission.patience.cut_short);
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

    #[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "a test tells the whole story"))]
    pub fn reason(&self) -> Option<&str> {
        let shown = self.lesson.as_ref().and_then(|lesson| lesson.failure.ruling.reason.as_deref());
        shown.or(self.compile_error.as_deref()).or(self.not_judged.as_deref())
    }

    /// Whether the attempt is still as `new` wrote it.
    pub fn is_unwritten(&self) -> bool {
        let reason = self.failure().and_then(|failure| failure.ruling.reason.as_ref());
        reason.is_some_and(|reason| reason.contains("not yet implemented"))
            && self.counted().all(|case| case.ruling.verdict != Verdict::Accepted)
    }

    /// The failure that gives the verdict: on the most ordinary kind of input, and there the
    /// smallest. A runaway on an input that is too long to read comes last.
    pub fn failure(&self) -> Option<&Trial> {
        self.counted().filter(|trial| trial.gives_verdict()).min_by_key(|trial| {
            let instance = &trial.case.instance;
            (trial.runs_away() && instance.scale() > READABLE, instance.kind(), instance.scale())
        })
    }

    pub fn counted(&self) -> impl Iterator<Item = &Trial> {
        self.cases.iter().chain(&self.counterexample).filter(|trial| trial.counts)
    }
}
