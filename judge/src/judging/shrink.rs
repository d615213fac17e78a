//! Making a failing input as small as it will go.

use anyhow::Result;
use serde_json::Value;

use super::budget::Stage;
use super::submission::Submission;
use super::verdict::Ruling;
use crate::model::Input;
use crate::model::value::items;
use crate::problem::Simpler;
use crate::problem::instance::Instance;

/// What one shrink may try, counted in the items of its candidates.
const EFFORT: usize = 200_000;
/// What a candidate costs beyond its items: for itself, for its search, and for ending the worker.
const CANDIDATE: usize = 20;
const STATES_PER_ITEM: usize = 8;
const DEATH: usize = EFFORT / 12;

/// Takes any simpler input of the same kind that fails in the same way, until there is none.
/// The result has failed alone in a new worker, under the real limits.
pub fn shrink(
    submission: &mut Submission,
    instance: &Instance,
    ruling: &Ruling,
) -> Result<Option<(Instance, Ruling)>> {
    let runs_away = ruling.call.behaviour.runs_away();
    let (mut smallest, mut effort, mut resume_at) = (instance.clone(), 0, 0);
    loop {
        let mut simpler = None;
        let to_beat = weight(&smallest.input);
        let removals = without_items(&smallest.input.0, false).map(Input);
        let candidates =
            by_turns(Box::new(removals), instance.problem.inputs.simplify(&smallest.input));
        for (at, input) in candidates.enumerate().skip(resume_at) {
            effort += CANDIDATE + input.size();
            if effort > EFFORT || !submission.budget.allows(Stage::Shrinking) {
                break;
            }
            let Some(candidate) = Some(input)
                .filter(|input| weight(input) < to_beat)
                .and_then(|input| Instance::new(instance.problem, input).ok())
                .filter(|candidate| candidate.kind() == instance.kind())
                .filter(|candidate| candidate.beyond.is_none() || instance.beyond.is_some())
            else {
                continue;
            };
            let quick = submission.quick_limits(submission.patience(&candidate));
            let tried = submission
                .attempt(&candidate, if runs_away { quick } else { submission.limits })?;
            effort +=
                candidate.reached / STATES_PER_ITEM + DEATH * usize::from(tried.call.ended_worker);
            if tried.verdict == ruling.verdict || runs_away && tried.call.behaviour.runs_away() {
                simpler = Some((at, candidate));
                break;
            }
        }
        // What failed to help before is unlikely to help now, so it waits for another round.
        match simpler {
            Some(found) => (resume_at, smallest) = found,
            None if resume_at > 0 => resume_at = 0,
            None => break,
        }
    }
    if smallest.input == instance.input {
        return Ok(None);
    }
    submission.runner.restart()?;
    let confirmed = submission.attempt(&smallest, submission.limits)?;
    Ok((confirmed.verdict == ruling.verdict).then_some((smallest, confirmed)))
}

/// On a large input, either kind of candidate alone could use up all the effort.
fn by_turns<'a>(mut one: Simpler<'a>, mut other: Simpler<'a>) -> impl Iterator<Item = Input> + 'a {
    std::iter::from_fn(move || {
        std::mem::swap(&mut one, &mut other);
        other.next().or_else(|| one.next())
    })
}

/// Every step of a shrink lowers this, so it ends.
pub fn weight(input: &Input) -> (usize, usize, String) {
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
