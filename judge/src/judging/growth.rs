//! Why a solution ran out of time: it never ends, it repeats itself, or it grows too fast.

use std::cmp::min_by_key;
use std::iter::successors;
use std::time::Duration;

use anyhow::Result;
use fastrand::Rng;

use super::patience::LONG_LOOK;
use super::{Stage, Submission, Verdict};
use crate::problem::instance::Instance;
pub use crate::problem::pitfall::{SMALL, TINY};
use crate::text::{self, plural, thousands};

const SEED: u64 = 3;
/// A shorter time is mostly noise.
const TELLING_TIME: Duration = Duration::from_millis(2);
/// A call is made twice if it takes under one part in so many of its time.
const WORTH_REPEATING: u32 = 8;
/// Each problem can be made this small.
const SMALLEST_TIMED: usize = 20;
/// The failing case may only just miss the limit, and a busy machine can double a time. So another
/// input counts as in time only with this much to spare.
const MARGIN: u32 = 4;

pub struct Growth {
    /// What twice the input multiplies the time by, if that was measured.
    pub doubling: Option<f64>,
    pub sentence: String,
}

/// Runs ever larger inputs of each shape. It gives nothing where they show nothing.
pub fn measure(submission: &mut Submission, failed: &Instance) -> Result<Option<Growth>> {
    let told = |sentence| Ok(Some(Growth { doubling: None, sentence }));
    if failed.scale() <= SMALL {
        let states = plural(failed.reached.max(1), "state");
        let inference = match failed.reached {
            ..=TINY => "this is an endless loop or a search gone astray, not slow code",
            _ => "this one is going over the same ground again and again",
        };
        return told(format!("a right search visits only {states} here, so {inference}."));
    }
    let (problem, time) = (submission.problem, LONG_LOOK.min(submission.limits.time / MARGIN));
    let halved = successors(Some(failed.scale()), |size| Some(size / 2));
    let sizes: Vec<usize> = halved.take_while(|&size| size >= SMALLEST_TIMED).collect();

    for shape in problem.family.shapes() {
        let mut timed = Vec::new();
        for &size in sizes.iter().rev() {
            if !submission.has_time_for(Stage::Timing) {
                return Ok(None);
            }
            let instance = Instance::new(problem, shape(&mut Rng::with_seed(SEED), size))?;
            let mut ruling = submission.attempt_for(time, &instance)?;
            // A short first call is mostly the runtime warming up, which would hide the growth.
            if ruling.verdict == Verdict::Accepted && ruling.call.time < time / WORTH_REPEATING {
                let again = submission.attempt_for(time, &instance)?;
                ruling = min_by_key(ruling, again, |own| own.call.time);
            }
            match ruling.verdict {
                Verdict::Accepted => timed.push((instance.scale(), ruling.call.time)),
                Verdict::TimeLimit => return Ok(extrapolate(&timed, failed, time)),
                _ => return Ok(None),
            }
        }
    }
    told(
        "it was in time on other inputs as large, so look at what is special about this one."
            .into(),
    )
}

/// From the sizes that were in time. A larger one took `at_least`.
fn extrapolate(
    timed: &[(usize, Duration)],
    failed: &Instance,
    at_least: Duration,
) -> Option<Growth> {
    let (&first, &last) = timed.iter().find(|(_, time)| *time > TELLING_TIME).zip(timed.last())?;
    let (power, scale) = (power(first, last)?, failed.scale());
    let time = last.1.mul_f64((scale as f64 / last.0 as f64).powf(power)).max(at_least);
    let (noun, doubling) = (failed.graph().look.noun(), power.exp2());
    let (scale, time) = (thousands(scale), text::time(time));
    let sentence = format!(
        "twice the {noun}s took {doubling:.1} times as long; {scale} would take about {time}."
    );
    Some(Growth { doubling: Some(doubling), sentence })
}

/// The power of the size as which the time grows, between two sizes with their times.
pub fn power(first: (usize, Duration), last: (usize, Duration)) -> Option<f64> {
    let growth = last.0 as f64 / first.0 as f64;
    (growth > 1.0 && !first.1.is_zero())
        .then(|| last.1.div_duration_f64(first.1).log(growth).max(0.0))
}
