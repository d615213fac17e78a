//! The warning for a solution that is accepted, but slow.

use anyhow::Result;

use super::{Judgement, Submission, Verdict, growth};
use crate::problem::pitfall::MAX_SMALL_SCALE;
use crate::problem::pitfall::common::MIN_QUADRATIC_DOUBLING;
use crate::text;

/// A large input is examined if it takes more than the language's usual limit divided by this.
const EXAMINED_FROM_DIVISOR: u32 = 5;

/// LeetCode's machine may be slower than this one.
pub fn warning(submission: &mut Submission, judgement: &Judgement) -> Result<Option<String>> {
    let slowest = judgement.counted().max_by_key(|own| own.result.call.time);
    let Some(slowest) = slowest.filter(|_| judgement.verdict() == Verdict::Accepted) else {
        return Ok(None);
    };
    let (instance, time) = (&slowest.case.instance, slowest.result.call.time);
    let limit = submission.time_limit(instance);
    let mut warning = format!("{} took {}", slowest.case.name, text::time(time));
    let is_near_limit = time > limit / 2;
    if is_near_limit {
        warning += &format!(", which is over half the time limit of {limit:?}");
    }
    warning += ". It may be too slow on LeetCode";

    let is_examined = judgement.problem.lesson.is_some()
        && instance.scale() > MAX_SMALL_SCALE
        && time > submission.budget.usual_limit / EXAMINED_FROM_DIVISOR;
    let growth = if is_examined { growth::measure(submission, instance)? } else { None };
    let doubling = growth.and_then(|growth| growth.doubling);
    let Some(doubling) = doubling.filter(|&factor| factor >= MIN_QUADRATIC_DOUBLING) else {
        return Ok(is_near_limit.then_some(warning));
    };
    let noun = instance.noun();
    Ok(Some(format!(
        "{warning}. With twice as many {noun}s, your code takes {doubling:.1} times as long. That \
         happens when each step of the search reads a whole list, for example to compare all pairs"
    )))
}
