//! The one way in which a file is run, whether it is alone or in a class.

use std::thread;

use anyhow::{Result, ensure};
use judge_core::case::{Case, Cases, own};
use judge_core::judging::{Judgement, RandomTesting, slowness};
use judge_core::text::clip;

use super::hidden_tests;
use super::source::Source;
use crate::evaluation::Evaluation;
use crate::language::{Job, Purpose, ensure_not_refused};
use crate::trace;

/// Hears what is known before a run ends. A diagnosis can take seconds.
pub trait Listener {
    /// The errors and warnings, and not the good cases.
    fn report_problems(&mut self, cases: &Cases);

    fn announce(&mut self, judgement: &Judgement) -> Result<()>;

    fn warn(&mut self, warnings: Vec<String>) {
        self.report_problems(&Cases { warnings, ..Cases::default() });
    }

    fn admit(&mut self, cases: Cases) -> Result<Vec<Case>> {
        self.report_problems(&cases);
        ensure!(!cases.good.is_empty(), "there are no cases to run");
        Ok(cases.good)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    OnlyTheCases,
    WithGeneratedInputs,
}

/// Builds the file, finds its verdict, and diagnoses a failure.
pub fn run(
    source: &Source,
    read_cases: impl FnOnce() -> Cases + Send,
    extent: Extent,
    listener: &mut dyn Listener,
) -> Result<Evaluation> {
    let (job, built, cases) = if source.problem.listing.is_some() {
        // Reading the stored cases takes about as long as a build.
        let job = source.job();
        let (built, cases) = thread::scope(|scope| {
            let cases = scope.spawn(read_cases);
            (source.build(&job), cases.join().expect("reading cases does not panic"))
        });
        (job, built, source.admit(cases, listener)?)
    } else {
        let cases = source.admit(read_cases(), listener)?;
        if source.against.is_some() && extent == Extent::WithGeneratedInputs {
            source.ensure_can_be_tested("run")?;
        }
        let job = source.job_for(&cases);
        let built = source.build(&job);
        (job, built, cases)
    };
    let mut built = built?;
    listener.warn(std::mem::take(&mut built.warnings));

    // The inputs are made while the stored cases run. Any sooner, they would slow the build.
    let random_testing = match extent {
        Extent::WithGeneratedInputs => RandomTesting::standard(source.problem),
        Extent::OnlyTheCases => None,
    };
    let judged = source.judge(built, &cases, random_testing)?;
    ensure_not_refused(&job, &judged.judgement)?;
    let mut diagnosed = finish(judged, listener)?;
    if let Some(submission) = &mut diagnosed.submission
        && source.problem.listing.is_none()
        && extent == Extent::WithGeneratedInputs
    {
        hidden_tests::after_verdict(source, &mut diagnosed.judgement, submission, listener)?;
    }
    // A lesson has a better explanation, and a traced copy is not confined.
    if source.problem.lesson.is_none() && job.purpose == Purpose::Judge {
        note_repeated_line(&job, &mut diagnosed.judgement);
    }
    Ok(diagnosed)
}

/// Gives the verdict at once, and then diagnoses it.
pub fn finish(mut judged: Evaluation, listener: &mut dyn Listener) -> Result<Evaluation> {
    give_verdict(&mut judged, listener)?;
    judged.diagnose()
}

/// The verdict, and then a warning if the solution is right but slow.
pub fn give_verdict(judged: &mut Evaluation, listener: &mut dyn Listener) -> Result<()> {
    listener.announce(&judged.judgement)?;
    if let Some(submission) = &mut judged.submission {
        listener.warn(Vec::from_iter(slowness::warning(submission, &judged.judgement)?));
    }
    Ok(())
}

fn note_repeated_line(job: &Job, judgement: &mut Judgement) {
    // On a large case, right code repeats its lines too.
    if let Some(diagnosis) = &mut judgement.diagnosis
        && !diagnosis.failure.case.name.starts_with(own::LARGE)
        && let Some(line) = trace::busiest_line(job, &diagnosis.failure)
    {
        let code = clip(job.source.lines().nth(line - 1).unwrap_or_default().trim(), 80);
        diagnosis.notes.push(("Where", format!("your code keeps repeating line {line}: {code}")));
    }
}
