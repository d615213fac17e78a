//! Comparing the results of a series of calls with the expected ones.

use serde_json::Value;

use super::comparison::compare_values;
use super::instance::Instance;
use super::{Check, Class};
use crate::model::Shape;
use crate::model::value::{items, quote};

/// `results` may end early, if a call crashed.
pub fn compare(class: &Class, instance: &Instance, results: &[Value]) -> Check {
    let mut so_far = Check::RIGHT;
    let pairs = items(&instance.expected).iter().zip(results);
    for (step, (expected, result)) in class.steps(&instance.input).zip(pairs) {
        let method = step.method;
        if method.is_random {
            so_far = Check::CannotTell(format!(
                "the result of {} is random, so the judge cannot tell whether it is right. No other call is wrong",
                method.name
            ));
            continue;
        }
        let returned = || format!("{step} returned {}", quote(result));
        let shape = method.result.unwrap_or(Shape::Json);
        match compare_values(shape, method.leniency.order, expected, result) {
            // The later results may depend on this choice.
            Check::Wrong(_) if method.leniency.any_valid_answer => {
                return Check::CannotTell(format!(
                    "{}, and the example has {}. It may have several right results, so the judge cannot tell whether yours is one",
                    returned(),
                    quote(expected)
                ));
            }
            Check::Wrong(_) => {
                return Check::Wrong(format!(
                    "{}, but must return {}",
                    returned(),
                    quote(expected)
                ));
            }
            Check::CannotTell(doubt) => {
                so_far = Check::CannotTell(format!("{}: {doubt}", returned()))
            }
            right if so_far == Check::RIGHT => so_far = right,
            Check::Right { .. } => {}
        }
    }
    so_far
}
