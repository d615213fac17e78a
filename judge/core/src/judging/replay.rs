//! Running the stored cases, so that a wrong solution gets its verdict quickly.
//!
//! The small cases run first, with a short timeout. If one of them fails, the verdict is known, and
//! no case needs the full time limit. Otherwise each remaining case gets the full limit, because a
//! right solution may have a slow set-up.

use anyhow::Result;

use super::budget::Timeouts;
use super::{CallResult, CaseResult, Stage, Submission, Verdict};
use crate::case::Case;
use crate::model::Behaviour;
use crate::problem::Problem;
use crate::problem::pitfall::MAX_SMALL_SCALE;

const SKIP_REASON: &str = "the judge stopped it early, because the verdict was already known";

pub fn replay(
    problem: &Problem,
    submission: &mut Submission,
    cases: &[Case],
) -> Result<Vec<CaseResult>> {
    if problem.listing.is_none() {
        return in_given_order(submission, cases);
    }
    let mut results = in_running_order(cases, submission.strict);
    let mut timeouts = Timeouts::default();
    let is_small = |own: &CaseResult| own.counts && own.case.instance.scale() <= MAX_SMALL_SCALE;
    if results.len() > 1 {
        let deadline = submission.deadline(Stage::LaterCases);
        for own in results.iter_mut().filter(|own| is_small(own)) {
            if timeouts.like(&own.case.instance) == 0 && submission.has_time(deadline) {
                own.result = try_briefly(submission, &own.case, &mut timeouts)?;
            }
        }
    }

    let has_small_failure = results.iter().any(CaseResult::gives_verdict);
    let mut is_verdict_known = has_small_failure;
    let mut deadline = submission.deadline(Stage::LaterCases);
    for own in results.iter_mut().filter(|own| own.result.verdict == Verdict::Skipped) {
        if own.counts && !is_verdict_known {
            own.result = submission.attempt(&own.case.instance)?;
            is_verdict_known = own.gives_verdict();
            deadline = submission.deadline(Stage::LaterCases);
            if own.exceeds_limit() {
                timeouts.add(&own.case.instance);
            } else {
                // It was only slow, so the earlier timeouts say nothing about other inputs.
                timeouts = Timeouts::default();
            }
        } else if is_worth_trying(own, &timeouts, has_small_failure)
            && submission.has_time(deadline)
        {
            own.result = try_briefly(submission, &own.case, &mut timeouts)?;
        }
    }
    Ok(results)
}

/// A file has only a few examples, and nothing is known about how hard each one is.
fn in_given_order(submission: &mut Submission, cases: &[Case]) -> Result<Vec<CaseResult>> {
    let mut results: Vec<CaseResult> = Vec::new();
    for case in cases {
        let result = match results.iter().any(CaseResult::exceeds_limit) {
            true => CallResult::skipped(
                "it was not run, because an earlier case needed too much time or memory".into(),
            ),
            false => submission.attempt(&case.instance)?,
        };
        results.push(CaseResult { case: case.clone(), counts: true, result });
    }
    Ok(results)
}

fn is_worth_trying(own: &CaseResult, timeouts: &Timeouts, has_small_failure: bool) -> bool {
    let instance = &own.case.instance;
    // A file that is wrong on a small input and also times out would only keep the person waiting.
    let is_hopeless =
        has_small_failure && !timeouts.is_empty() && instance.scale() > MAX_SMALL_SCALE;
    !is_hopeless && timeouts.like(instance) == 0
}

/// The cases that count come first. Small ones are sorted by size, and large ones stay in order.
fn in_running_order(cases: &[Case], is_strict: bool) -> Vec<CaseResult> {
    let is_official = |case: &Case| case.instance.beyond.is_none();
    let all_count = is_strict || !cases.iter().any(is_official);
    let not_run = |case: &Case| CaseResult {
        case: case.clone(),
        counts: all_count || is_official(case),
        result: CallResult::skipped(SKIP_REASON.into()),
    };
    let mut results = Vec::from_iter(cases.iter().map(not_run));
    results.sort_by_cached_key(|own| {
        (!own.counts, own.case.instance.scale().min(MAX_SMALL_SCALE + 1))
    });
    results
}

/// Missing a short timeout is not `TLE`, so the case then counts as skipped.
fn try_briefly(
    submission: &mut Submission,
    case: &Case,
    timeouts: &mut Timeouts,
) -> Result<CallResult> {
    let result = submission.call_briefly(&case.instance)?;
    submission.check_crash(&result, &case.instance)?;
    if result.call.behaviour.exceeds_limit() {
        timeouts.add(&case.instance);
    }
    let is_deadlocked = matches!(result.call.behaviour, Behaviour::Deadlocked(_));
    if result.verdict == Verdict::TimeLimit && !is_deadlocked {
        return Ok(CallResult { call: result.call, ..CallResult::skipped(SKIP_REASON.into()) });
    }
    Ok(result)
}
