//! The warning for a solution that is accepted, but slow.

use std::time::Duration;

use anyhow::Result;

use super::scaling::exponent;
use super::{CaseResult, Judgement, Submission, Verdict, growth};
use crate::case::own;
use crate::problem::pitfall::MAX_SMALL_SCALE;
use crate::problem::pitfall::common::MIN_QUADRATIC_DOUBLING;
use crate::problem::{Form, Signature};
use crate::text;

/// A large input is examined if it takes more than the language's usual limit divided by this.
const EXAMINED_FROM_DIVISOR: u32 = 5;
/// In the study list, a large case is examined if it takes this long.
const SHORTEST_EXAMINED: Duration = Duration::from_millis(20);
/// Sorting and cache misses give a power of up to about 1.4.
const MIN_QUADRATIC_POWER: f64 = 1.6;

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

    if let Some(aim) = judgement.problem.listing.and_then(|own| own.aim) {
        let is_examined = !is_near_limit && is_nearly_linear(aim, &judgement.problem.signature);
        let doubling = if is_examined { doubling(submission, slowest)? } else { None };
        let Some(doubling) = doubling else { return Ok(is_near_limit.then_some(warning)) };
        return Ok(Some(format!(
            "your code is accepted, but slow: {} took {}. With twice as many values, it takes \
             {doubling:.1} times as long. An interviewer will ask for {aim} time",
            slowest.case.name,
            text::time(time)
        )));
    }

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

/// Whether the aim makes the time for a whole input nearly linear in its size.
fn is_nearly_linear(aim: &str, signature: &Signature) -> bool {
    match signature.form {
        // The aim is that for one call.
        Form::Series(_) => aim == "O(1)" || aim.starts_with("O(log"),
        // `O(m · n)` is linear for a grid, but quadratic for two strings.
        _ => !aim.contains(['²', '³', '^', '·', '!']),
    }
}

/// The factor by which the time grows when a large case doubles, if it is clearly quadratic.
///
/// Linear code can look quadratic between two sizes, where its data outgrows a cache or its runtime
/// collects garbage. So the growth has to be the same in two steps.
fn doubling(submission: &mut Submission, large: &CaseResult) -> Result<Option<f64>> {
    let (size, time) = (large.case.instance.size, large.result.call.time);
    if time < SHORTEST_EXAMINED {
        return Ok(None);
    }
    let mut times = vec![(size, time)];
    for smaller in own::resized(&large.case, |size| [size / 4, size / 16]).into_iter().flatten() {
        let (point, larger) =
            ((smaller.size, submission.attempt(&smaller)?.call.time), times[times.len() - 1]);
        let is_quadratic =
            exponent(point, larger).is_some_and(|power| power >= MIN_QUADRATIC_POWER);
        if !is_quadratic || 2 * point.0 > larger.0 {
            return Ok(None);
        }
        times.push(point);
    }
    let [largest, _, smallest] = times[..] else { return Ok(None) };
    Ok(exponent(smallest, largest).map(f64::exp2))
}
