//! Which answers a listed problem accepts, beside the one that its reference gives.

use serde_json::Value;

use super::Check;
use super::comparison::{difference, sorted, unmatched};
use super::instance::Instance;
use crate::model::{Input, Nodes};

#[derive(Clone, Copy)]
pub enum Answers {
    One,
    /// The items of the list may be in any order.
    InAnyOrder,
    /// So may the items of each inner list.
    InAnyOrderAtBothLevels,
    /// Several answers are right. The function gets the input, the reference's answer and another
    /// one. Its error says why that other one is wrong.
    Several(fn(&Input, &Value, &Value) -> Result<(), String>),
}

impl Answers {
    pub(super) fn check(self, instance: &Instance, answer: &Value) -> Check {
        match self.fault(instance, answer) {
            None => Check::RIGHT,
            Some(reason) => Check::Wrong(unchanged_argument(instance, answer).unwrap_or(reason)),
        }
    }

    fn fault(self, instance: &Instance, answer: &Value) -> Option<String> {
        let (shape, expected) = (instance.problem.signature.answer, &instance.expected);
        let in_order = difference(expected, answer, &mut Vec::new())?;
        let levels = match self {
            Answers::One if shape.nodes().is_some_and(Nodes::is_one_node) => {
                return Some("it returned another node than the right one, or none".into());
            }
            Answers::One => return Some(in_order),
            Answers::Several(check) => return check(&instance.input, expected, answer).err(),
            Answers::InAnyOrder => 1,
            Answers::InAnyOrderAtBothLevels => 2,
        };
        if sorted(expected, levels) == sorted(answer, levels) {
            return None;
        }
        Some(unmatched(expected, answer, levels - 1).unwrap_or(in_order))
    }
}

/// The reason to give if a method had to change its first argument, and left it as it was.
pub(super) fn unchanged_argument(instance: &Instance, answer: &Value) -> Option<String> {
    let signature = &instance.problem.signature;
    if !signature.is_in_place || instance.input.0.first() != Some(answer) {
        return None;
    }
    let name = signature.parameters[0].names[0];
    Some(format!(
        "{name} did not change. Your method has to change its contents: `{name} = …` changes only a local variable"
    ))
}
