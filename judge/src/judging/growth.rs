//! Why a solution ran out of time: it never ends, it repeats itself, or it grows too fast.

use std::iter::successors;
use std::time::Duration;

use anyhow::Result;
use fastrand::Rng;

use super::budget::Stage;
use super::submission::Submission;
use super::verdict::Verdict;
use crate::problem::instance::Instance;
use crate::runner::Limits;

const TINY: usize = 12;
const SMALL: usize = 600;
/// A shorter time is mostly noise.
const TELLING_TIME: Duration = Duration::from_millis(2);
const SMALLEST_TIMED: usize = 20;
/// The failing case may only just miss the limit, and a busy machine can double a time. So another
/// input counts as in time only with this much to spare.
const MARGIN: u32 = 4;

pub enum Slowness {
    /// A right search visits only so many states.
    Endless(usize),
    Repeats(usize),
    /// What doubling the input multiplies the time by, and the time that this gives at `scale`.
    Grows {
        doubling: f64,
        scale: usize,
        time: Duration,
    },
    /// Other inputs as large are in time, so it is this one's shape.
    OnlyThisShape,
}

/// Runs ever larger inputs of each shape. It gives nothing where they show nothing.
pub fn measure(submission: &mut Submission, failed: &Instance) -> Result<Option<Slowness>> {
    match (failed.reached, failed.input.size()) {
        (states @ ..=TINY, ..=SMALL) => return Ok(Some(Slowness::Endless(states))),
        (states @ ..=SMALL, ..=SMALL) => return Ok(Some(Slowness::Repeats(states))),
        _ => {}
    }
    let (problem, scale) = (submission.problem, failed.scale());
    let limits = Limits { time: submission.limits.time / MARGIN, ..submission.limits };
    let halved = successors(Some(scale), |size| Some(size / 2));
    let sizes: Vec<usize> = halved.take_while(|&size| size >= SMALLEST_TIMED).collect();
    let shapes = |size| problem.timing.growing(&mut Rng::with_seed(3), size);

    for shape in 0..shapes(SMALLEST_TIMED).len() {
        let mut timed = Vec::new();
        for &size in sizes.iter().rev() {
            if !submission.budget.allows(Stage::Diagnosis) {
                return Ok(None);
            }
            let instance = Instance::new(problem, shapes(size).swap_remove(shape))?;
            let ruling = submission.attempt(&instance, limits)?;
            match ruling.verdict {
                Verdict::Accepted => timed.push((instance.scale() as f64, ruling.call.time)),
                Verdict::TimeLimit => return Ok(extrapolate(&timed, scale, limits.time)),
                _ => return Ok(None),
            }
        }
    }
    Ok(Some(Slowness::OnlyThisShape))
}

/// From the last two sizes that were in time. A larger one took `at_least`.
fn extrapolate(timed: &[(f64, Duration)], scale: usize, at_least: Duration) -> Option<Slowness> {
    let &[(smaller, before), (larger, time)] = timed.last_chunk()?;
    (larger > smaller && before > TELLING_TIME).then(|| {
        let power = time.div_duration_f64(before).log(larger / smaller).clamp(0.0, 4.0);
        let time = time.mul_f64((scale as f64 / larger).powf(power)).max(at_least);
        Slowness::Grows { doubling: power.exp2(), scale, time }
    })
}
