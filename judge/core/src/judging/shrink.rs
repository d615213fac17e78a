//! Making a failing input as small as possible.

use anyhow::Result;
use serde_json::Value;

use super::budget::{Deadline, LONGEST_SHORT_TIMEOUT};
use super::{CaseResult, Submission, Verdict};
use crate::case::Case;
use crate::model::Input;
use crate::model::value::{items, leaves};
use crate::problem::SimplerInputs;
use crate::problem::instance::Instance;
use crate::problem::pitfall::{MAX_TINY_STATES, Symptom};

/// The limit on the judge's own work for one input, counted in items read and states searched. It
/// takes a fraction of a second.
const MAX_WORK: usize = 400_000;
/// The fixed amount of work that each candidate costs, besides its size.
const WORK_PER_CANDIDATE: usize = 20;

/// Repeatedly takes a simpler input of the same kind that fails in the same way, until there is
/// none. The result has also failed in a new worker.
pub fn shrink(
    submission: &mut Submission,
    failure: &CaseResult,
    symptom: Symptom,
    deadline: Deadline,
) -> Result<Option<CaseResult>> {
    let mut shrinker = Shrinker { submission, failure, symptom, deadline, work: 0 };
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
    work: usize,
}

impl Shrinker<'_> {
    /// The first candidate from position `from` on that still fails, with its position.
    fn simpler(&mut self, known: &Instance, from: usize) -> Result<Option<(usize, Instance)>> {
        let Some(inputs) = known.problem.inputs else { return Ok(None) };
        let to_beat = weight(&known.input);
        let removals = Box::new(without_items(&known.input.0, false).map(Input));
        let candidates = interleave(removals, inputs.simplify(&known.input));
        for (at, input) in candidates.enumerate().skip(from) {
            self.work += WORK_PER_CANDIDATE + inputs.size(&input);
            if self.work > MAX_WORK || !self.submission.has_time(self.deadline) {
                break;
            }
            if weight(&input) >= to_beat {
                continue;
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

/// On a large input, one kind of candidate alone could use up all the work.
fn interleave<'a>(
    mut one: SimplerInputs<'a>,
    mut other: SimplerInputs<'a>,
) -> impl Iterator<Item = Input> + 'a {
    std::iter::from_fn(move || {
        std::mem::swap(&mut one, &mut other);
        other.next().or_else(|| one.next())
    })
}

/// Every step of shrinking lowers this value, so shrinking always ends.
fn weight(input: &Input) -> (usize, usize, String) {
    let text: String = input.0.iter().map(Value::to_string).collect();
    (input.0.iter().map(leaves).sum(), text.len(), text)
}

/// The list with some consecutive items removed from it, or from a list inside it. The largest
/// removals come first.
fn without_items(list: &[Value], may_shorten: bool) -> Box<dyn Iterator<Item = Vec<Value>> + '_> {
    let runs = std::iter::successors(Some(list.len()), |run| Some(run / 2))
        .take_while(move |&run| may_shorten && run > 0);
    let shorter = runs.flat_map(move |run| {
        let without = move |at: usize| [&list[..at], &list[list.len().min(at + run)..]].concat();
        (0..list.len()).step_by(run).map(without)
    });
    let within = list.iter().enumerate().flat_map(move |(at, item)| {
        let with =
            move |inner: Vec<Value>| [&list[..at], &[inner.into()], &list[at + 1..]].concat();
        without_items(items(item), true).map(with)
    });
    Box::new(shorter.chain(within))
}
