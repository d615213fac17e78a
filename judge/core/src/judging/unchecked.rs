//! Running inputs whose answers nobody knows. That can still show a crash.

use anyhow::Result;

use super::shrink::shrink;
use super::{CaseResult, Stage, Submission, Verdict};
use crate::case::Case;
use crate::problem::Problem;
use crate::problem::instance::Instance;
use crate::problem::pitfall::Symptom;

const SEED: u64 = 1;
const INPUTS: usize = 300;

/// The smallest input found on which the solution crashes, in a new process too.
pub fn find_crash(
    problem: &'static Problem,
    submission: &mut Submission,
) -> Result<Option<CaseResult>> {
    let deadline = submission.deadline(Stage::Unchecked);
    for instance in Instance::generated(problem, SEED).take(INPUTS) {
        if !submission.has_time(deadline) {
            break;
        }
        if submission.call_briefly(&instance)?.verdict != Verdict::RuntimeError {
            continue;
        }
        submission.runner.stop_worker();
        let result = submission.call_briefly(&instance)?;
        if result.verdict == Verdict::RuntimeError {
            submission.check_crash(&result, &instance)?;
            let crash = CaseResult { case: Case::generated(instance), counts: false, result };
            let deadline = submission.deadline(Stage::Shrinking);
            return Ok(shrink(submission, &crash, Symptom::AnyFailure, deadline)?.or(Some(crash)));
        }
    }
    Ok(None)
}
