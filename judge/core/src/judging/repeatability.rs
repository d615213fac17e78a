//! Whether a failure happens every time, only after other calls, or by chance.

use std::sync::Arc;

use anyhow::Result;

use super::{CaseResult, Judgement, Stage, Submission, Verdict};
use crate::model::Behaviour;
use crate::problem::instance::Instance;

/// An input counts as passing alone if it passes in this many new workers.
const RUNS_ALONE: usize = 11;
/// A rare failure can pass all those runs by chance. So the earlier calls are the cause only if
/// they bring the failure back in this many new workers.
const RUNS_AFTER_EARLIER_CALLS: usize = 6;

#[derive(Clone, Copy, PartialEq)]
pub enum Repeatability {
    Always,
    /// It passes alone, and fails whenever the earlier calls come first.
    AfterEarlierCalls,
    /// It passes alone, and there was no time to make the earlier calls again.
    PassesAlone,
    /// It passes in some new workers, and fails in others.
    ByChance,
}

impl Repeatability {
    pub fn passes_alone(self) -> bool {
        matches!(self, Repeatability::AfterEarlierCalls | Repeatability::PassesAlone)
    }

    pub fn describe(self) -> Option<&'static str> {
        match self {
            Repeatability::Always => None,
            Repeatability::AfterEarlierCalls => Some(
                "your code passes this case alone, and fails it after the earlier cases. LeetCode also \
                 runs all cases in one process. Look for a value that is kept between calls, such as a \
                 static or global variable, or a default argument in Python.",
            ),
            Repeatability::PassesAlone => Some(
                "your code passes this case alone, and failed it after the earlier cases. Either a \
                 value is kept between calls, or the answer depends on the order of a hash map.",
            ),
            Repeatability::ByChance => Some(
                "the answers vary from run to run on the same input. The order of a hash map or a hash \
                 set can cause that.",
            ),
        }
    }
}

pub fn check(
    submission: &mut Submission,
    judgement: &Judgement,
    failure: &CaseResult,
) -> Result<Repeatability> {
    let failed = &failure.case.instance;
    for run in 0..RUNS_ALONE {
        submission.runner.stop_worker();
        if submission.call_briefly(failed)?.verdict != Verdict::Accepted {
            return Ok(if run == 0 { Repeatability::Always } else { Repeatability::ByChance });
        }
    }
    let deadline = submission.deadline(Stage::Repeating);
    for _ in 0..RUNS_AFTER_EARLIER_CALLS {
        submission.runner.stop_worker();
        for earlier in earlier_calls(judgement, failed) {
            if !submission.has_time(deadline) {
                return Ok(Repeatability::PassesAlone);
            }
            submission.attempt(&earlier)?;
        }
        if submission.attempt(failed)?.verdict == Verdict::Accepted {
            return Ok(Repeatability::ByChance);
        }
    }
    Ok(Repeatability::AfterEarlierCalls)
}

/// The inputs that were run before this one, in order.
fn earlier_calls(
    judgement: &Judgement,
    failed: &Arc<Instance>,
) -> impl Iterator<Item = Arc<Instance>> {
    let cases = judgement.cases.iter().take_while(|own| !Arc::ptr_eq(&own.case.instance, failed));
    let was_run = |own: &&CaseResult| own.result.call.behaviour != Behaviour::NotRun;
    let generated = judgement.generated.into_iter().flat_map(|(tried, seed)| {
        Instance::generated(judgement.problem, seed).take(tried.saturating_sub(1)).map(Arc::new)
    });
    cases.filter(was_run).map(|own| own.case.instance.clone()).chain(generated)
}
