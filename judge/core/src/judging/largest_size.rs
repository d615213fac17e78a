//! Whether a solution is fast enough for the largest input that its constraints allow.
//!
//! This can only give a warning, so it must not keep the person waiting. The size grows in steps,
//! and stops as soon as the trend is clear.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::Result;
use fastrand::Rng;

use super::Submission;
use super::scaling::exponent;
use crate::constraints::{Arrangement, Constraints};
use crate::model::{Behaviour, Input};
use crate::problem::Signature;
use crate::text::{self, thousands};

const SEED: u64 = 3;
const FIRST_SIZE: usize = 8;
/// Below this size, the time may still turn out to double with each further value.
const SMALL_SIZE: usize = 64;
/// From this size on, anything worse than quadratic growth would already have shown.
const SETTLED_SIZE: usize = 1_000;
/// The size grows by at most this factor, and by less if the time would grow by more than the next.
const MAX_SIZE_STEP: f64 = 4.0;
const MAX_TIME_STEP: f64 = 8.0;
/// A shorter time is mostly noise.
const SHORTEST_RELIABLE_TIME: Duration = Duration::from_millis(1);
/// From this time on, the measured power is close to the true one.
const CLEAR_CALL: Duration = Duration::from_millis(10);
/// No solution is called slow before one of its calls has taken this long.
const LONG_CALL: Duration = Duration::from_millis(100);
/// An estimate is believed if it misses the limit, or stays under it, by this factor.
const MARGIN: f64 = 2.0;
/// An estimate from a call of this length is believed without a margin.
const DECIDING_CALL: Duration = Duration::from_millis(300);
/// A call gets the full time limit only if missing this one leaves the trend unclear.
const FIRST_TIMEOUT: Duration = Duration::from_secs(1);
/// A greater power is taken for exponential growth, which an estimate understates.
const MAX_POLYNOMIAL_POWER: f64 = 3.5;
/// The CPU time after which no further arrangement is begun.
const BUDGET: Duration = Duration::from_millis(1_500);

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

pub fn warning(
    constraints: &Constraints,
    signature: &Signature,
    submission: &mut Submission,
) -> Result<Option<String>> {
    let deadline = submission.runner.time_spent() + BUDGET;
    let mut seen = HashSet::new();
    for arrangement in Arrangement::ALL {
        if submission.runner.time_spent() > deadline {
            break;
        }
        let Some(largest) = constraints.largest_size(arrangement) else { continue };
        let series = Series { constraints, signature, arrangement, largest };
        // Two arrangements give the same inputs if they differ in something that the problem lacks.
        if seen.insert(series.input(SMALL_SIZE))
            && let Some(warning) = series.warning(submission)?
        {
            return Ok(Some(warning));
        }
    }
    Ok(None)
}

/// The inputs of one arrangement, from small to large.
struct Series<'a> {
    constraints: &'a Constraints,
    signature: &'a Signature<'a>,
    arrangement: Arrangement,
    largest: usize,
}

impl Series<'_> {
    fn input(&self, size: usize) -> Option<Input> {
        self.constraints.large(&mut Rng::with_seed(SEED), self.arrangement, size)
    }

    fn warning(&self, submission: &mut Submission) -> Result<Option<String>> {
        let limit = submission.limits.time;
        let first_timeout = FIRST_TIMEOUT.min(limit);
        // A problem with small limits needs a smaller size to compare with.
        let mut size = FIRST_SIZE.min(self.largest.div_ceil(2));
        let (mut samples, mut timeout) = (Vec::new(), first_timeout);
        while let Some(input) = self.input(size) {
            let mut call = submission.unchecked_call(&input, timeout)?;
            // A runtime may load or compile code during a call, which must not look like growth.
            if call.behaviour.answer().is_some()
                && (SHORTEST_RELIABLE_TIME..LONG_CALL).contains(&call.time)
            {
                call.time = call.time.min(submission.unchecked_call(&input, timeout)?.time);
            }
            let failure = |what: &str| {
                let at = self.at(size, &self.scalars(&input));
                Ok(Some(format!("{at}, your code {what}")))
            };
            match call.behaviour {
                Behaviour::Answers(_) => samples.push(Sample { size, time: call.time }),
                Behaviour::OutOfMemory => return failure("needed too much memory"),
                Behaviour::OutOfStack(_) => return failure("overflowed the stack"),
                Behaviour::OutOfTime if !samples.is_empty() => {
                    let at_least = [&samples[..], &[Sample { size, time: timeout }]].concat();
                    let trend = trend(&at_least, self.largest, limit);
                    if timeout < limit && !matches!(trend, Trend::TooSlow { .. }) {
                        timeout = limit;
                        continue;
                    }
                    return failure(&self.timed_out(size, timeout, power_of(&at_least)));
                }
                // The input may break a promise of the statement.
                _ => break,
            }
            match trend(&samples, self.largest, limit) {
                Trend::FastEnough => break,
                Trend::Unclear(next) => (size, timeout) = (next, first_timeout),
                Trend::TooSlow { estimate, power } => {
                    let estimate = match estimate.as_secs() {
                        0..600 => format!("about {}", text::time(estimate)),
                        _ => "more than 10 minutes".into(),
                    };
                    let scalars = self.input(self.largest).map(|input| self.scalars(&input));
                    let at = self.at(self.largest, &scalars.unwrap_or_default());
                    let (limit, growth) = (text::time(limit), self.growth(power));
                    return Ok(Some(format!(
                        "{at}, your code would take {estimate}, and the limit is {limit}. {growth}"
                    )));
                }
            }
        }
        Ok(None)
    }

    fn timed_out(&self, size: usize, timeout: Duration, power: Option<f64>) -> String {
        let mut words = format!("did not finish in {}", text::time(timeout));
        if size < self.largest {
            words += &format!(", and the constraints allow {}", self.amount(self.largest));
        }
        // The true time is longer, so only the steepest growth is certain.
        if let Some(power) = power.filter(|&power| power >= MAX_POLYNOMIAL_POWER) {
            words += &format!(". {}", self.growth(power));
        }
        words
    }

    fn at(&self, size: usize, scalars: &[String]) -> String {
        let is_largest = size == self.largest && !self.constraints.is_size_capped(self.arrangement);
        let mut parts = vec![self.amount(size)];
        parts.extend(self.arrangement.description().map(String::from));
        parts.extend_from_slice(scalars);
        let which = if is_largest { "the largest" } else { "a legal" };
        format!("at {which} size ({})", parts.join(", "))
    }

    fn amount(&self, size: usize) -> String {
        match self.arrangement.grows_numbers() {
            true => format!("numbers up to {}", thousands(size)),
            false => text::plural(size, "value"),
        }
    }

    /// The arguments that are one number, such as `k = 500`.
    fn scalars(&self, input: &Input) -> Vec<String> {
        let arguments = self.signature.parameter_names().into_iter().zip(&input.0);
        let numbers = arguments.filter(|(_, value)| value.is_number());
        numbers.map(|(name, value)| format!("{name} = {value}")).collect()
    }

    fn growth(&self, power: f64) -> String {
        let meaning =
            if self.arrangement.grows_numbers() { ", where n is the largest number" } else { "" };
        format!("Its time grows {}{meaning}", growth(power))
    }
}

fn trend(samples: &[Sample], largest: usize, limit: Duration) -> Trend {
    let Some(last) = samples.last().filter(|last| last.size < largest) else {
        return Trend::FastEnough;
    };
    let (power, limit) = (power_of(samples), limit.as_secs_f64());
    let estimate =
        |power: f64| last.time.as_secs_f64() * (largest as f64 / last.size as f64).powf(power);
    // Quadratic work may still be hidden behind linear work.
    let worst_power = match power {
        Some(power) if last.time >= CLEAR_CALL => (power.max(1.0) + 0.5).min(power.max(2.0)),
        _ => power.unwrap_or_default().max(2.0),
    };
    if last.size >= SETTLED_SIZE && estimate(worst_power) * MARGIN < limit {
        return Trend::FastEnough;
    }
    let usual_step = if last.size < SMALL_SIZE { MAX_SIZE_STEP.sqrt() } else { MAX_SIZE_STEP };
    let mut step = usual_step;
    if let Some(power) = power {
        let is_deciding = last.time >= DECIDING_CALL;
        let margin = if is_deciding { 1.0 } else { MARGIN };
        if last.time >= LONG_CALL && estimate(power) > limit * margin {
            let estimate = Duration::try_from_secs_f64(estimate(power)).unwrap_or(Duration::MAX);
            return Trend::TooSlow { estimate, power };
        }
        if is_deciding && power < MAX_POLYNOMIAL_POWER {
            return Trend::FastEnough;
        }
        let time_step = (2 * DECIDING_CALL).div_duration_f64(last.time).clamp(2.0, MAX_TIME_STEP);
        step = time_step.powf(power.recip()).min(usual_step);
    }
    Trend::Unclear(((last.size as f64 * step) as usize).clamp(last.size + 1, largest))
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
        ..1.5 => "about as n",
        ..2.5 => "about as n²",
        ..MAX_POLYNOMIAL_POWER => "about as n³",
        _ => "faster than n³",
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
            match trend(&samples, largest, Duration::from_secs(4)) {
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
    #[case::just_over_the_limit(100_000, |n| n * n * 6e-10, Some("n²"))]
    #[case::just_under_the_limit(100_000, |n| n * n * 3e-10, None)]
    #[case::hidden_behind_linear_work(100_000, |n| n * 1e-6 + n * n * 1e-9, Some("n²"))]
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
