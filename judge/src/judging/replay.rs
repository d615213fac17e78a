//! Running the stored cases.

use std::borrow::Cow;

use anyhow::Result;

use super::submission::Submission;
use super::verdict::{Ruling, Verdict};
use crate::case::Case;

/// A solution that hangs on everything must not keep its author waiting. After one full time
/// limit, or a few deaths, the cases that are left get only a moment each.
const DEATHS_BEFORE_HURRYING: usize = 3;
const MOST_DEATHS: usize = 6;

#[derive(Clone)]
pub struct Replayed<'a> {
    pub case: Cow<'a, Case>,
    /// A failure that does not count is a warning.
    pub counts: bool,
    pub ruling: Ruling,
}

pub fn replay<'a>(submission: &mut Submission, cases: &'a [Case]) -> Result<Vec<Replayed<'a>>> {
    let is_official = |case: &Case| case.instance.beyond.is_none();
    let all_count = submission.strict || !cases.iter().any(is_official);
    let counts = |case: &Case| all_count || is_official(case);
    // Those that count go first, so that no warning can hurry them.
    let mut cases: Vec<&Case> = cases.iter().collect();
    cases.sort_by_cached_key(|case| (!counts(case), case.instance.scale()));

    let wanted = cases.iter().filter(|case| submission.declines(&case.instance).is_none());
    let inputs: Vec<_> = wanted.map(|case| &case.instance.input).collect();
    submission.runner.send(inputs, submission.limits);

    let (mut deaths, mut replayed) = (0, Vec::new());
    let out_of_patience = || Ruling::skipped("earlier failures used up the time".into());
    for case in cases {
        // Once the verdict is known, a warning is not worth waiting for.
        let has_failed = |earlier: &Replayed| earlier.counts && earlier.ruling.verdict.is_failure();
        if !counts(case) && replayed.iter().any(has_failed) {
            deaths = deaths.max(DEATHS_BEFORE_HURRYING);
        }
        let ruling = match submission.declines(&case.instance) {
            Some(skipped) => skipped,
            None if deaths >= MOST_DEATHS => out_of_patience(),
            None if deaths >= DEATHS_BEFORE_HURRYING => {
                let limits = submission.quick_limits(submission.pace / 40);
                let ruling = submission.attempt(&case.instance, limits)?;
                deaths += usize::from(ruling.call.ended_worker);
                if ruling.verdict == Verdict::TimeLimit { out_of_patience() } else { ruling }
            }
            None => {
                let ruling = submission.receive(&case.instance, submission.limits)?;
                deaths += usize::from(ruling.call.ended_worker);
                if ruling.verdict == Verdict::TimeLimit {
                    deaths = DEATHS_BEFORE_HURRYING;
                }
                ruling
            }
        };
        replayed.push(Replayed { case: Cow::Borrowed(case), counts: counts(case), ruling });
    }
    Ok(replayed)
}
