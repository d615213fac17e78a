//! Making a failing input as small as possible.

use std::time::Duration;

use anyhow::Result;

use super::budget::{Deadline, LONGEST_SHORT_TIMEOUT};
use super::{CaseResult, Submission, Verdict};
use crate::case::Case;
use crate::problem::instance::Instance;
use crate::problem::pitfall::{MAX_TINY_STATES, Symptom};

/// The limit on the judge's own work for one input, counted in items read and states searched. It
/// takes a fraction of a second.
const MAX_WORK: usize = 400_000;
/// The fixed amount of work that each candidate costs, besides its size.
const WORK_PER_CANDIDATE: usize = 20;
/// The CPU time that the reference may spend on the candidates.
const REFERENCE_BUDGET: Duration = Duration::from_millis(1_500);

/// Repeatedly takes a simpler input of the same kind that fails in the same way, until there is
/// none. The result has also failed in a new worker.
pub fn shrink(
    submission: &mut Submission,
    failure: &CaseResult,
    symptom: Symptom,
    deadline: Deadline,
) -> Result<Option<CaseResult>> {
    let reference_deadline = failure.case.instance.problem.reference_time() + REFERENCE_BUDGET;
    let mut shrinker =
        Shrinker { submission, failure, symptom, deadline, reference_deadline, work: 0 };
    let (mut smallest, mut resume_at) = (None, 0);
    loop {
        // A candidate that did not help before is unlikely to help now, so it is tried again only
        // in the next round.
        match shrinker.simpler(smallest.as_ref().unwrap_or(&*failure.case.instance), resume_at)? {
            Some((at, simpler)) => (resume_at, smallest) = (at, Some(simpler)),
            None if resume_at > 0 => resume_at = 0,
            None => break,
        }
    }
    let Some(smallest) = smallest else { return Ok(None) };
    submission.runner.stop_worker();
    let result =
        submission.attempt_for(LONGEST_SHORT_TIMEOUT + submission.budget.warm_up, &smallest)?;
    // That timeout is shorter than the time limit, so missing it is proof only on a tiny input.
    let is_proof = result.verdict != Verdict::TimeLimit || smallest.reached <= MAX_TINY_STATES / 2;
    let holds = is_proof && result.verdict == failure.result.verdict;
    Ok(holds.then(|| CaseResult { case: Case::generated(smallest), counts: true, result }))
}

struct Shrinker<'a> {
    submission: &'a mut Submission,
    failure: &'a CaseResult,
    symptom: Symptom,
    deadline: Deadline,
    reference_deadline: Duration,
    work: usize,
}

impl Shrinker<'_> {
    /// The first candidate from position `from` on that still fails, with its position.
    fn simpler(&mut self, known: &Instance, from: usize) -> Result<Option<(usize, Instance)>> {
        let Some(inputs) = known.problem.inputs else { return Ok(None) };
        for (at, input) in inputs.simplify(&known.input).enumerate().skip(from) {
            self.work += WORK_PER_CANDIDATE + inputs.size(&input);
            if self.work > MAX_WORK
                || known.problem.reference_time() > self.reference_deadline
                || !self.submission.has_time(self.deadline)
            {
                break;
            }
            let candidate = match known.beyond {
                Some(_) => Instance::new(known.problem, input).ok(),
                None => Instance::official(known.problem, input).ok().flatten(),
            };
            let Some(candidate) = candidate.filter(|own| own.kind() == known.kind()) else {
                continue;
            };
            self.work += candidate.reached;
            let result = self.submission.call_briefly(&candidate)?;
            let fails_alike = result.verdict == self.failure.result.verdict
                || self.failure.exceeds_limit() && result.call.behaviour.exceeds_limit();
            if fails_alike && self.symptom.is_shown_by(&candidate, &result.call.behaviour) {
                return Ok(Some((at, candidate)));
            }
        }
        Ok(None)
    }
}
