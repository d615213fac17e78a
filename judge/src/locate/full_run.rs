//! Judging one variant as `run` would judge it.

use anyhow::Result;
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
    let (stored, passes_generated) =
        rayon::join(|| built.judge(task.cases, None), || passes_generated_inputs(task, &job));
    let stored = stored?;
    Ok(match stored.judgement.failure() {
        _ if !passes_generated? || stored.judgement.is_in_doubt() => FullRun::Failed,
        None => FullRun::Accepted,
        Some(failure) if is_slow(failure) => {
            FullRun::OnlySlow(stored.diagnose()?.judgement.pitfall())
        }
        Some(_) => FullRun::Failed,
    })
}

fn passes_generated_inputs(task: Task, job: &Job) -> Result<bool> {
    let built = Evaluation::build(task.problem(), job)?;
    if task.problem().reference_file().is_some() {
        return built.submission.map_or(Ok(false), |mut own| compared::passes(task, &mut own));
    }
    let judged = built.judge(&[], RandomTesting::standard(task.problem()))?;
    Ok(judged.judgement.verdict() == Verdict::Accepted)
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
