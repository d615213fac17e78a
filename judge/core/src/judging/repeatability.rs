//! Whether a failure happens every time, only after other calls, or by chance.

use std::time::Duration;

use anyhow::Result;

use super::{CaseResult, Judgement, Stage, Submission, Verdict};
use crate::problem::instance::Instance;

/// Wrong answers are asked for again this many times in one worker, to see whether they change.
const REPEATS_IN_ONE_WORKER: usize = 30;
/// Only a call that took less than this is repeated.
const MAX_REPEATED_CALL: Duration = Duration::from_millis(5);
/// An input counts as passing alone if it passes in this many new workers.
const RUNS_ALONE: usize = 10;
/// State between calls is blamed if the same earlier calls cause the same failure this many times.
const REPLAYS: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Repeatability {
    Always,
    /// It passes in a new worker, and fails again after the same earlier calls.
    AfterEarlierCalls,
    /// The same calls in a new worker give different answers.
    ByChance,
    /// It passes in a new worker, and there was no time to find out more.
    Unknown,
}

/// `failures` are like `main_failure`, and the smallest comes first.
pub fn check(
    submission: &mut Submission,
    judgement: &Judgement,
    main_failure: &CaseResult,
    failures: &[&CaseResult],
) -> Result<Repeatability> {
    if !repeats_alone(submission, main_failure)? {
        return investigate(submission, judgement, main_failure);
    }
    let is_quick = |failure: &&&CaseResult| {
        failure.result.verdict == Verdict::WrongAnswer
            && failure.result.call.time < MAX_REPEATED_CALL
    };
    let deadline = submission.deadline(Stage::Repeating);
    for failure in failures.iter().filter(is_quick).cycle().take(REPEATS_IN_ONE_WORKER) {
        let (instance, first) = (&failure.case.instance, failure.result.call.behaviour.answer());
        if submission.has_time(deadline)
            && let Some(again) = submission.call_briefly(instance)?.call.behaviour.answer()
            && first.is_some_and(|first| !instance.problem.checker.is_same(first, again))
        {
            return Ok(if varies_alone(submission, instance)? {
                Repeatability::ByChance
            } else {
                Repeatability::Always
            });
        }
    }
    Ok(Repeatability::Always)
}

/// A new worker has no earlier calls, so different answers in new workers can only be chance.
fn varies_alone(submission: &mut Submission, instance: &Instance) -> Result<bool> {
    let mut answer_alone = || -> Result<_> {
        submission.runner.stop_worker();
        Ok(submission.call_briefly(instance)?.call.behaviour.answer().cloned())
    };
    let first = answer_alone()?;
    for _ in 1..RUNS_ALONE {
        if let Some((first, again)) = first.as_ref().zip(answer_alone()?)
            && !instance.problem.checker.is_same(first, &again)
        {
            return Ok(true);
        }
    }
    Ok(false)
}

fn repeats_alone(submission: &mut Submission, failure: &CaseResult) -> Result<bool> {
    submission.runner.stop_worker();
    Ok(submission.call_briefly(&failure.case.instance)?.verdict != Verdict::Accepted)
}

/// For a failure that has just passed in a new worker.
fn investigate(
    submission: &mut Submission,
    judgement: &Judgement,
    failure: &CaseResult,
) -> Result<Repeatability> {
    for _ in 0..RUNS_ALONE {
        if repeats_alone(submission, failure)? {
            return Ok(Repeatability::ByChance);
        }
    }
    let deadline = submission.deadline(Stage::Repeating);
    for _ in 0..REPLAYS {
        submission.runner.stop_worker();
        for instance in earlier_inputs(judgement, failure) {
            if !submission.has_time(deadline) {
                return Ok(Repeatability::Unknown);
            }
            submission.call_briefly(&instance)?;
        }
        if submission.call_briefly(&failure.case.instance)?.verdict == Verdict::Accepted {
            // A timeout may have restarted the worker at another point than in the first run.
            let was_restarted = judgement.cases.iter().any(|own| own.result.call.ended_worker);
            return Ok(if was_restarted {
                Repeatability::Unknown
            } else {
                Repeatability::ByChance
            });
        }
    }
    Ok(Repeatability::AfterEarlierCalls)
}

fn earlier_inputs<'a>(
    judgement: &'a Judgement,
    failure: &'a CaseResult,
) -> impl Iterator<Item = Instance> + 'a {
    let cases = judgement.cases.iter().take_while(move |own| !std::ptr::eq(*own, failure));
    let cases = cases.filter(|own| own.result.verdict != Verdict::Skipped);
    let (tried, seed) = judgement.generated.unwrap_or_default();
    let generated = Instance::generated(judgement.problem, seed).take(tried.saturating_sub(1));
    cases.map(|own| (*own.case.instance).clone()).chain(generated)
}
