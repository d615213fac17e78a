//! Making a failing input as small as it will go.

use anyhow::Result;
use serde_json::Value;

use super::budget::{Deadline, LONGEST_SHORT_TIMEOUT};
use super::{CaseResult, Submission, Verdict};
use crate::case::Case;
use crate::model::Input;
use crate::model::value::items;
use crate::problem::SimplerInputs;
use crate::problem::instance::Instance;
use crate::problem::pitfall::MAX_TINY_STATES;

/// The judge's own work on one shrink, in items read and states searched: a fraction of a second.
const MAX_WORK: usize = 400_000;
/// What a candidate costs however small it is.
const WORK_PER_CANDIDATE: usize = 20;

/// Takes any simpler input of the same kind that fails in the same way, until there is none.
/// The result has failed alone, in a new worker.
pub fn shrink(
    submission: &mut Submission,
    failure: &CaseResult,
    deadline: Deadline,
) -> Result<Option<CaseResult>> {
    let mut shrinker = Shrinker { submission, failure, deadline, work: 0 };
    let (mut smallest, mut resume_at) = (None, 0);
    loop {
        // What failed to help before is unlikely to help now, so it waits for another round.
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
    // That is less than the time limit, so it proves a time-out only where no search could be slow.
    let is_proof = result.verdict != Verdict::TimeLimit || smallest.reached <= MAX_TINY_STATES / 2;
    let holds = is_proof && result.verdict == failure.result.verdict;
    Ok(holds.then(|| CaseResult { case: Case::generated(smallest), counts: true, result }))
}

struct Shrinker<'a> {
    submission: &'a mut Submission,
    failure: &'a CaseResult,
    deadline: Deadline,
    work: usize,
}

impl Shrinker<'_> {
    /// The first candidate from this place on that still fails, with its own place.
    fn simpler(&mut self, known: &Instance, from: usize) -> Result<Option<(usize, Instance)>> {
        let to_beat = weight(&known.input);
        let removals = Box::new(without_items(&known.input.0, false).map(Input));
        let candidates = interleave(removals, known.problem.rules.simplify(&known.input));
        for (at, input) in candidates.enumerate().skip(from) {
            self.work += WORK_PER_CANDIDATE + input.size();
            if self.work > MAX_WORK || !self.submission.has_time(self.deadline) {
                break;
            }
            let Some(candidate) = Some(input)
                .filter(|input| weight(input) < to_beat)
                .and_then(|input| Instance::new(known.problem, input).ok())
                .filter(|candidate| candidate.kind() == known.kind())
                .filter(|candidate| candidate.beyond.is_none() || known.beyond.is_some())
            else {
                continue;
            };
            self.work += candidate.reached;
            let result = self.submission.call_briefly(&candidate)?;
            if result.verdict == self.failure.result.verdict
                || self.failure.exceeds_limit() && result.call.behaviour.exceeds_limit()
            {
                return Ok(Some((at, candidate)));
            }
        }
        Ok(None)
    }
}

/// On a large input, either kind of candidate alone could use up all the effort.
fn interleave<'a>(
    mut one: SimplerInputs<'a>,
    mut other: SimplerInputs<'a>,
) -> impl Iterator<Item = Input> + 'a {
    std::iter::from_fn(move || {
        std::mem::swap(&mut one, &mut other);
        other.next().or_else(|| one.next())
    })
}

/// Every step of a shrink lowers this, so it ends.
fn weight(input: &Input) -> (usize, usize, String) {
    let text: String = input.0.iter().map(Value::to_string).collect();
    (input.size(), text.len(), text)
}

/// The list with a run of items taken out of it, or out of a list inside it. Long runs come first.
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
