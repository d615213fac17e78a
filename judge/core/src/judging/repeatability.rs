//! Whether a failure happens every time, only after other calls, or by chance.

use anyhow::Result;

use super::{CaseResult, Submission, Verdict};

/// An input counts as passing alone if it passes in this many new workers.
const RUNS_ALONE: usize = 11;

#[derive(Clone, Copy, PartialEq)]
pub enum Repeatability {
    Always,
    PassesAlone,
    /// It passes in some new workers, and fails in others.
    ByChance,
}

pub fn check(submission: &mut Submission, failure: &CaseResult) -> Result<Repeatability> {
    for run in 0..RUNS_ALONE {
        submission.runner.stop_worker();
        if submission.call_briefly(&failure.case.instance)?.verdict != Verdict::Accepted {
            return Ok(if run == 0 { Repeatability::Always } else { Repeatability::ByChance });
        }
    }
    Ok(Repeatability::PassesAlone)
}
