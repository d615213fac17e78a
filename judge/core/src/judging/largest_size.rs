//! Whether a solution is fast enough for the largest input that its constraints allow.
//!
//! This can only give a warning, so it must not keep the person waiting. The size grows in steps,
//! and stops as soon as the trend is clear.

use std::time::Duration;

use anyhow::Result;
use fastrand::Rng;

use super::Submission;
use super::scaling::exponent;
use crate::constraints::{Arrangement, Constraints, size_of};
use crate::model::Behaviour;
use crate::text::{self, thousands};

const SEED: u64 = 3;
const FIRST_SIZE: usize = 8;
/// The size grows by at most this factor, and by less if the time would grow by more than the next.
const MAX_SIZE_STEP: f64 = 4.0;
const MAX_TIME_STEP: f64 = 8.0;
/// A shorter time is mostly noise.
const SHORTEST_RELIABLE_TIME: Duration = Duration::from_millis(1);
/// No solution is called slow before one of its calls has taken this long.
const LONG_CALL: Duration = Duration::from_millis(100);
/// An estimate is believed if it misses the limit, or stays under it, by this factor.
const MARGIN: f64 = 2.0;
/// From this size on, anything worse than quadratic growth would already have shown.
const SETTLED_SIZE: usize = 1_000;
/// The CPU time after which no further arrangement is begun.
const BUDGET: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
struct Sample {
    size: usize,
    time: Duration,
}

#[derive(PartialEq, Debug)]
enum Trend {
    FastEnough,
    /// The time grows as the size to this power.
    TooSlow {
        estimate: Duration,
        power: f64,
    },
    /// The size to try next.
    Unclear(usize),
}

pub fn warning(constraints: &Constraints, submission: &mut Submission) -> Result<Option<String>> {
    let deadline = submission.runner.time_spent() + BUDGET;
    for arrangement in Arrangement::ALL {
        if submission.runner.time_spent() > deadline {
            break;
        }
        if let Some(warning) = warning_for(constraints, arrangement, submission)? {
            return Ok(Some(warning));
        }
    }
    Ok(None)
}

fn warning_for(
    constraints: &Constraints,
    arrangement: Arrangement,
    submission: &mut Submission,
) -> Result<Option<String>> {
    let (largest, limit) = (constraints.largest_size(), submission.limits.time);
    let (mut samples, mut size) = (Vec::new(), FIRST_SIZE.min(largest));
    loop {
        let Some(input) = constraints.large(&mut Rng::with_seed(SEED), arrangement, size) else {
            return Ok(None);
        };
        let mut call = submission.unchecked_call(&input, limit)?;
        // A runtime may load or compile code during a call, which must not look like growth.
        if call.behaviour.answer().is_some()
            && (SHORTEST_RELIABLE_TIME..LONG_CALL).contains(&call.time)
        {
            call.time = call.time.min(submission.unchecked_call(&input, limit)?.time);
        }
        let at = |size| describe(constraints, arrangement, size);
        let failure = match call.behaviour {
            Behaviour::Answers(_) => None,
            Behaviour::OutOfTime => Some(format!("did not finish in {limit:?}")),
            Behaviour::OutOfMemory => Some("needed too much memory".into()),
            Behaviour::OutOfStack(_) => Some("overflowed the stack".into()),
            // The input may break a promise of the statement.
            _ => return Ok(None),
        };
        if let Some(failure) = failure {
            // So may this one, if no smaller input has shown a growing time.
            let power = power_of(&samples).map(|power| format!(". {}", growth(power)));
            let is_believed = call.behaviour != Behaviour::OutOfTime || !samples.is_empty();
            return Ok(is_believed.then(|| {
                format!("{}, your code {failure}{}", at(size), power.unwrap_or_default())
            }));
        }
        samples.push(Sample { size: size_of(&input).clamp(1, size.max(1)), time: call.time });
        match trend(&samples, size, largest, limit) {
            Trend::FastEnough => return Ok(None),
            Trend::Unclear(next) => size = next,
            Trend::TooSlow { estimate, power } => {
                let estimate = match estimate.as_secs() {
                    0..600 => format!("about {}", text::time(estimate)),
                    _ => "more than 10 minutes".into(),
                };
                let (at, growth) = (at(largest), growth(power));
                return Ok(Some(format!(
                    "{at}, your code would take {estimate}, and the limit is {limit:?}. {growth}"
                )));
            }
        }
    }
}

/// `asked` is the size that was asked for last. The input may have come out a little smaller.
fn trend(samples: &[Sample], asked: usize, largest: usize, limit: Duration) -> Trend {
    let Some(last) = samples.last().filter(|_| asked < largest) else { return Trend::FastEnough };
    let power = power_of(samples);
    let estimate =
        |power: f64| last.time.as_secs_f64() * (largest as f64 / asked as f64).powf(power);
    let is_settled = asked >= SETTLED_SIZE;
    if is_settled && estimate(power.unwrap_or_default().max(2.0)) * MARGIN < limit.as_secs_f64() {
        return Trend::FastEnough;
    }
    if let Some(power) = power
        && last.time >= LONG_CALL
        && estimate(power) > limit.as_secs_f64() * MARGIN
    {
        let estimate = Duration::try_from_secs_f64(estimate(power)).unwrap_or(Duration::MAX);
        return Trend::TooSlow { estimate, power };
    }
    // Below the settled size, the time may still turn out to double with each further value.
    let usual_step = if is_settled { MAX_SIZE_STEP } else { MAX_SIZE_STEP.sqrt() };
    let step = power.map_or(usual_step, |power| MAX_TIME_STEP.powf(power.recip()).min(usual_step));
    Trend::Unclear(((asked as f64 * step) as usize).clamp(asked + 1, largest))
}

/// From the last two samples, if the last is long enough to trust.
fn power_of(samples: &[Sample]) -> Option<f64> {
    let [.., before, last] = samples else { return None };
    if last.time < SHORTEST_RELIABLE_TIME {
        return None;
    }
    exponent((before.size, before.time), (last.size, last.time))
}

fn growth(power: f64) -> &'static str {
    match power {
        ..1.5 => "Its time grows about as n",
        ..2.5 => "Its time grows about as n²",
        ..3.5 => "Its time grows about as n³",
        _ => "Its time grows faster than n³",
    }
}

fn describe(constraints: &Constraints, arrangement: Arrangement, size: usize) -> String {
    let amount = match constraints.is_only_numbers() {
        true => format!("a number of {}", thousands(size)),
        false => text::plural(size, "value"),
    };
    let layout = match arrangement {
        _ if constraints.is_only_numbers() => "",
        Arrangement::Random => "",
        Arrangement::Sorted => ", sorted",
        Arrangement::Reversed => ", from large to small",
        Arrangement::AllEqual => ", all equal",
        Arrangement::TwoValues => ", of only two kinds",
        Arrangement::Path => ", in one long path",
    };
    match size == constraints.largest_size() && !constraints.is_size_capped() {
        true => format!("at the largest size ({amount}{layout})"),
        false => format!("at a legal size ({amount}{layout})"),
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    /// The verdict for a solution that takes these seconds at a size, and the seconds spent to get it.
    fn follow(largest: usize, seconds: fn(f64) -> f64) -> (Trend, f64) {
        let (mut samples, mut size, mut spent) = (Vec::new(), FIRST_SIZE, 0.0);
        loop {
            spent += seconds(size as f64);
            samples.push(Sample { size, time: Duration::from_secs_f64(seconds(size as f64)) });
            match trend(&samples, size, largest, Duration::from_secs(4)) {
                Trend::Unclear(next) => size = next,
                clear => return (clear, spent),
            }
        }
    }

    #[rstest]
    #[case::linear(100_000, |n| n * 1e-7, None)]
    #[case::sorting(100_000, |n: f64| n * n.log2() * 1e-7, None)]
    #[case::quadratic_and_short(2_000, |n| n * n * 5e-8, None)]
    #[case::quadratic(100_000, |n| n * n * 5e-8, Some("n²"))]
    #[case::cubic(3_000, |n| n * n * n * 2e-8, Some("n³"))]
    #[case::a_loop_up_to_a_number(2_000_000_000, |n| n * 5e-8, Some("as n"))]
    #[case::exponential(45, |n| 1.618_f64.powf(n) * 1e-7, Some("faster than n³"))]
    fn the_trend_is_found_long_before_the_limit(
        #[case] largest: usize,
        #[case] seconds: fn(f64) -> f64,
        #[case] expected: Option<&str>,
    ) {
        let (trend, spent) = follow(largest, seconds);
        match (trend, expected) {
            (Trend::TooSlow { power, .. }, Some(words)) => {
                assert!(growth(power).ends_with(words), "{power}")
            }
            (trend, expected) => assert_eq!((trend, expected), (Trend::FastEnough, None)),
        }
        assert!(spent < 2.0, "{spent}");
    }
}
