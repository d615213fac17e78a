//! The generated inputs of a problem whose reference is a person's file.
//!
//! That reference may be slow, so it answers each input once for all the variants.

use anyhow::Result;
use judge_core::judging::{RandomTesting, Submission, Verdict};
use judge_core::problem::Problem;
use judge_core::problem::instance::Instance;

use super::Task;

/// The inputs that `run` would try. There are none if the judge has its own reference.
pub fn instances(problem: &'static Problem) -> Vec<Instance> {
    if problem.reference_file().is_none() {
        return Vec::new();
    }
    let (start, mut instances) = (problem.reference_time(), Vec::new());
    for instance in RandomTesting::standard_instances(problem) {
        instances.push(instance);
        if !RandomTesting::is_worth_going_on(instances.len(), problem.reference_time() - start) {
            break;
        }
    }
    instances
}

/// Whether it is right on the input that the file fails, and on as many of these as `run` would try.
/// An answer that the judge cannot check does not count as right.
pub fn passes(task: Task, submission: &mut Submission) -> Result<bool> {
    let failing = &*task.diagnosis.failure.case.instance;
    let start = submission.runner.time_spent();
    for (tried, instance) in [failing].into_iter().chain(task.compared).enumerate() {
        if submission.attempt(instance)?.verdict != Verdict::Accepted {
            return Ok(false);
        }
        if !RandomTesting::is_worth_going_on(tried, submission.runner.time_spent() - start) {
            break;
        }
    }
    Ok(true)
}
