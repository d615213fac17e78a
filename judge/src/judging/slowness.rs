//! The warning for a solution that is accepted, but slow.

use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::Result;

use super::scaling::{exponent, time_at_sizes};
use super::{Judgement, Submission, Verdict};
use crate::problem::instance::Instance;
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

    let is_examined = instance.scale() > MAX_SMALL_SCALE
        && time > submission.budget.usual_limit / EXAMINED_FROM_DIVISOR;
    let doubling = if is_examined { doubling(submission, instance)? } else { None };
    let Some(doubling) = doubling.filter(|&factor| factor >= MIN_QUADRATIC_DOUBLING) else {
        return Ok(is_near_limit.then_some(warning));
    };
    let noun = instance.graph().state_kind.noun();
    Ok(Some(format!(
        "{warning}. With twice as many {noun}s, your code takes {doubling:.1} times as long. That \
         happens when each step of the search reads a whole list, for example to compare all pairs"
    )))
}

/// The factor by which the time grows when the input doubles, on the slowest shape of input. Both
/// sizes are far below that of the slow input, so this is quick.
fn doubling(submission: &mut Submission, slow: &Instance) -> Result<Option<f64>> {
    let mut shapes: Vec<Vec<(usize, Duration)>> = Vec::new();
    let sizes = [slow.scale() / 20, slow.scale() / 4];
    let failed = time_at_sizes(submission.problem, &sizes, |sample| {
        let result = submission.attempt_for(submission.limits.time, &sample.instance)?;
        if result.verdict != Verdict::Accepted {
            return Ok(ControlFlow::Break(()));
        }
        shapes.resize(sample.shape + 1, Vec::new());
        shapes[sample.shape].push((sample.instance.scale(), result.call.time));
        Ok(ControlFlow::Continue(()))
    })?;
    let slowest = shapes.iter().max_by_key(|times| times.last().map(|&(_, time)| time));
    Ok(match slowest.map(Vec::as_slice) {
        Some(&[small, large]) if failed.is_none() => exponent(small, large).map(f64::exp2),
        _ => None,
    })
}
