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
const LONGEST_RETIMED: Duration = Duration::from_millis(500);
/// Sorting and cache misses give a power of up to about 1.4.
const MIN_QUADRATIC_POWER: f64 = 1.7;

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
fn doubling(submission: &mut Submission, large: &CaseResult) -> Result<Option<f64>> {
    let (instance, mut time) = (&large.case.instance, large.result.call.time);
    if time < SHORTEST_EXAMINED {
        return Ok(None);
    }
    let quarter = own::resized(&large.case, |size| [size / 4]).and_then(|mut own| own.next());
    let Some(quarter) = quarter.filter(|own| own.size * 2 < instance.size) else { return Ok(None) };
    let start = (quarter.size, submission.attempt(&quarter)?.call.time);
    let is_quadratic = |power: &f64| *power >= MIN_QUADRATIC_POWER;
    let power = |time| exponent(start, (instance.size, time)).filter(is_quadratic);
    // A short call may have been slow by chance.
    if power(time).is_some() && time < LONGEST_RETIMED {
        time = time.min(submission.attempt(instance)?.call.time);
    }
    Ok(power(time).map(f64::exp2))
}
