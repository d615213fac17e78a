//! Making a failing input as small as it will go.

use std::time::{Duration, Instant};

use anyhow::Result;
use serde_json::Value;

use super::outcome::Outcome;
use super::submission::Submission;
use crate::model::Input;
use crate::model::value::items;
use crate::problem::instance::Instance;

/// Only a solution that is very slow on tiny inputs comes near this.
const LONGEST_SHRINK: Duration = Duration::from_secs(10);

/// Takes any simpler official input that fails in the same way, until there is none.
pub fn shrink(
    submission: &mut Submission,
    failure: (Instance, Outcome),
) -> Result<(Instance, Outcome)> {
    let (problem, start, limits) = (submission.problem, Instant::now(), submission.quick_limits());
    let fails_alike = |outcome: &Outcome| {
        outcome.verdict.is_failure() && outcome.is_stuck() == failure.1.is_stuck()
    };
    let mut smallest = failure.0.clone();
    'shrinking: while start.elapsed() < LONGEST_SHRINK {
        let to_beat = weight(&smallest.input);
        let removals = without_items(&smallest.input.0, false).into_iter().map(Input);
        let simpler = removals
            .chain(problem.inputs.simplify(&smallest.input))
            .filter(|input| weight(input) < to_beat);
        for instance in simpler.filter_map(|input| Instance::official(problem, input)) {
            if fails_alike(&submission.attempt(&instance, limits)?) {
                smallest = instance;
                continue 'shrinking;
            }
        }
        break;
    }
    // The quick limits prove nothing, so the result has to fail under the real ones.
    let outcome = submission.attempt(&smallest, submission.limits)?;
    Ok(if outcome.verdict.is_failure() { (smallest, outcome) } else { failure })
}

/// Every step of a shrink lowers this, so it ends.
pub fn weight(input: &Input) -> (usize, usize, String) {
    let text: String = input.0.iter().map(Value::to_string).collect();
    (input.size(), text.len(), text)
}

/// The list with a run of items taken out of it, or out of a list inside it. Long runs come first.
fn without_items(list: &[Value], may_shorten: bool) -> Vec<Vec<Value>> {
    let mut lists = Vec::new();
    let runs = std::iter::successors(Some(list.len()), |run| Some(run / 2))
        .take_while(|&run| may_shorten && run > 0);
    for run in runs {
        let without = |at: usize| [&list[..at], &list[list.len().min(at + run)..]].concat();
        lists.extend((0..list.len()).step_by(run).map(without));
    }
    for (at, item) in list.iter().enumerate() {
        let with = |inner: Vec<Value>| [&list[..at], &[inner.into()], &list[at + 1..]].concat();
        lists.extend(without_items(items(item), true).into_iter().map(with));
    }
    lists
}
