//! Why a solution ran out of time: it never ends, it repeats itself, or it grows too fast.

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

pub fn measure(submission: &mut Submission, failed: &Instance) -> Result<Slowness> {
    let scale = failed.scale();
    match (failed.reached, failed.input.size()) {
        (states @ ..=TINY, ..=SMALL) => return Ok(Slowness::Endless(states)),
        (states @ ..=SMALL, ..=SMALL) => return Ok(Slowness::Repeats(states)),
        _ => {}
    }
    let limits = Limits { time: submission.limits.time / 2, ..submission.limits };
    let problem = submission.problem;
    for shape in 0.. {
        let mut timed: Vec<(f64, Duration)> = Vec::new();
        for halvings in (0..6).rev() {
            let inputs =
                problem.timing.growing(&mut Rng::with_seed(3), (scale >> halvings).max(20));
            let Some(input) = inputs.into_iter().nth(shape) else {
                return Ok(Slowness::OnlyThisShape);
            };
            let instance = Instance::new(problem, input)?;
            if !submission.budget.allows(Stage::Diagnosis) {
                return Ok(Slowness::OnlyThisShape);
            }
            let ruling = submission.attempt(&instance, limits)?;
            if ruling.verdict == Verdict::Accepted && ruling.call.time > TELLING_TIME {
                timed.push((instance.scale() as f64, ruling.call.time));
            }
            if ruling.verdict != Verdict::Accepted || ruling.call.time > limits.time / 5 {
                break;
            }
        }
        if let [.., (smaller, before), (larger, time)] = timed[..]
            && larger > smaller
        {
            let power = time.div_duration_f64(before).log(larger / smaller).clamp(0.0, 4.0);
            let time = time.mul_f64((scale as f64 / larger).powf(power));
            if time > limits.time {
                return Ok(Slowness::Grows { doubling: power.exp2(), scale, time });
            }
        }
    }
    Ok(Slowness::OnlyThisShape)
}
