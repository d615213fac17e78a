//! Judging one variant as `run` would judge it.

use anyhow::Result;
use judge_core::case::Origin;
use judge_core::judging::{RandomTesting, Verdict};
use judge_core::problem::pitfall::Pitfall;

use super::{Task, Variant, compared, is_slow};
use crate::evaluation::Evaluation;
use crate::language::Job;

pub enum FullRun {
    Accepted,
    /// It fails only by exceeding a limit on large inputs, with the pitfall that this shows.
    OnlySlow(Option<&'static Pitfall>),
    Failed,
}

/// The stored cases run on one core, and the generated inputs on another.
pub fn full_run(task: Task, variant: &Variant) -> Result<FullRun> {
    let job = Job { source: &variant.source, ..task.job.clone() };
    let built = Evaluation::build(task.problem(), &job)?;
    if built.submission.is_none() {
        return Ok(FullRun::Failed);
    }
    let (stored, generated) =
        rayon::join(|| built.judge(task.cases, None), || on_generated_inputs(task, &job));
    let (stored, generated) = (stored?, generated?);
    Ok(match stored.judgement.failure() {
        _ if matches!(generated, FullRun::Failed) || stored.judgement.is_in_doubt() => {
            FullRun::Failed
        }
        None => generated,
        Some(failure) if is_slow(failure) => {
            FullRun::OnlySlow(stored.diagnose()?.judgement.pitfall())
        }
        Some(_) => FullRun::Failed,
    })
}

/// In the study list, the large cases follow the generated inputs.
fn on_generated_inputs(task: Task, job: &Job) -> Result<FullRun> {
    let built = Evaluation::build(task.problem(), job)?;
    if task.problem().reference_file().is_some() {
        let passes = built.submission.map_or(Ok(false), |mut own| compared::passes(task, &mut own));
        return Ok(if passes? { FullRun::Accepted } else { FullRun::Failed });
    }
    let judgement = built.judge(&[], RandomTesting::standard(task.problem()))?.judgement;
    Ok(match judgement.failure() {
        Some(own) if own.case.origin == Origin::BuiltIn && is_slow(own) => FullRun::OnlySlow(None),
        _ if judgement.verdict() == Verdict::Accepted => FullRun::Accepted,
        _ => FullRun::Failed,
    })
}

/// The one known pitfall that explains every failure of this variant, if there is one.
pub fn remaining_pitfall(task: Task, variant: &Variant) -> Result<Option<&'static Pitfall>> {
    let job = Job { source: &variant.source, ..task.job.clone() };
    let judged = Evaluation::build(task.problem(), &job)?.judge(task.cases, None)?;
    let diagnosis = judged.diagnose()?.judgement.diagnosis;
    Ok(diagnosis
        .filter(|diagnosis| !diagnosis.may_have_another_bug)
        .and_then(|diagnosis| diagnosis.pitfall))
}
