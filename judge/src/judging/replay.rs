//! Running the fixed cases.

use std::borrow::Cow;
use std::time::Instant;

use anyhow::Result;

use super::outcome::{Outcome, Verdict};
use super::submission::Submission;
use crate::case::Case;
use crate::runner::Limits;

pub struct Replayed<'a> {
    pub case: Cow<'a, Case>,
    /// A failure that does not count is a warning.
    pub counts: bool,
    pub outcome: Outcome,
}

/// A solution that hangs on everything must not keep its author waiting. Failures may spend two
/// and a half time limits in all. Near the end of that, a case is skipped unless it is quick.
pub fn replay<'a>(submission: &mut Submission, cases: &'a [Case]) -> Result<Vec<Replayed<'a>>> {
    let (limits, strict) = (submission.limits, submission.strict);
    let counts = |case: &Case| strict || case.instance.beyond.is_none();
    // Those that count go first, so that no warning can use up their time.
    let mut cases: Vec<&Case> = cases.iter().collect();
    cases.sort_by_cached_key(|case| (!counts(case), case.instance.input.size()));

    let mut patience = (limits.time * 5 / 2).max(Limits::default().time);
    let out_of_patience = || Outcome::skipped("earlier failures used up the time".into());
    let mut replay_one = |case: &'a Case| {
        let is_hurried = patience < limits.time;
        let limits = if is_hurried { Limits { time: limits.time / 40, ..limits } } else { limits };
        let start = Instant::now();
        let mut outcome = if patience.is_zero() {
            out_of_patience()
        } else {
            submission.attempt(&case.instance, limits)?
        };
        if outcome.is_stuck() {
            patience = patience.saturating_sub(start.elapsed());
        }
        if is_hurried && outcome.verdict == Verdict::TimeLimit {
            outcome = out_of_patience();
        }
        Ok(Replayed { case: Cow::Borrowed(case), counts: counts(case), outcome })
    };
    cases.into_iter().map(&mut replay_one).collect()
}
