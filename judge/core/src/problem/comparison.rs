//! Comparing an answer with that of an example, in a problem that the judge does not know.

use serde_json::{Number, Value};

use super::answers::unchanged_argument;
use super::instance::Instance;
use super::{Check, Form};
use crate::model::value::{items, quote};
use crate::model::{Nodes, Shape};
use crate::text::plural;

/// Two doubles may differ by this much, absolutely or relatively.
const TOLERANCE: f64 = 1e-5;

/// What the statement says about other answers than the one in an example.
#[derive(Clone, Copy, PartialEq, Default, Debug)]
pub struct Leniency {
    pub order: AnswerOrder,
    pub any_valid_answer: bool,
}

/// What the statement says about the order of the outer list.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default, Debug)]
pub enum AnswerOrder {
    #[default]
    Fixed,
    /// It speaks of any order, but perhaps not of the answer's.
    Unclear,
    Free,
}

pub fn compare(leniency: Leniency, instance: &Instance, answer: &Value) -> Check {
    let signature = &instance.problem.signature;
    if let Form::Prefix(_) = signature.form {
        return compare_prefixes(leniency.order, instance, answer);
    }
    let is_first_argument = instance.input.0.first() == Some(answer);
    let doubt = |cause: &str| {
        Check::CannotTell(format!(
            "{cause}. Yours differs from the example's, so the judge cannot tell whether it is right"
        ))
    };
    match compare_values(signature.answer, leniency.order, &instance.expected, answer) {
        Check::Wrong(_) if leniency.any_valid_answer => {
            doubt("the statement accepts any valid answer")
        }
        Check::Wrong(_) if instance.has_other_answers => {
            doubt("this example has several right answers")
        }
        Check::Wrong(_) if signature.answer.nodes().is_some_and(Nodes::is_one_node) => {
            Check::Wrong("it returned another node than the right one, or none".into())
        }
        Check::Wrong(reason) if signature.is_in_place => {
            Check::Wrong(unchanged_argument(instance, answer).unwrap_or(reason))
        }
        // The advice would make a method pass that does nothing, or that has to change its argument.
        Check::Wrong(reason)
            if is_same_if_sorted(signature.answer, &instance.expected, answer, 1) =>
        {
            Check::Wrong(if is_first_argument {
                format!("your answer is {}, which did not change", signature.parameters[0].names[0])
            } else {
                format!(
                    "only the order differs: {reason}. If the problem allows that, add this sentence to the comment: \
                     You may return the answer in any order."
                )
            })
        }
        check => check,
    }
}

/// Each answer is a count, and so many items of the first argument.
fn compare_prefixes(order: AnswerOrder, instance: &Instance, answer: &Value) -> Check {
    let (expected, list) = (&instance.expected, instance.problem.signature.parameters[0]);
    if expected[0] != answer[0] {
        return Check::Wrong(format!("it returned {}, but must return {}", answer[0], expected[0]));
    }
    match compare_values(list.shape, order, &expected[1], &answer[1]) {
        Check::Wrong(reason) => Check::Wrong(format!(
            "the count is right, but the start of {} is not: {reason}",
            list.names[0]
        )),
        check => check,
    }
}

pub fn compare_values(shape: Shape, order: AnswerOrder, expected: &Value, answer: &Value) -> Check {
    let Some(reason) = difference(expected, answer, &mut Vec::new()) else { return Check::RIGHT };
    if order == AnswerOrder::Fixed || !are_lists(shape, expected, answer) {
        return Check::Wrong(reason);
    }
    if is_same_if_sorted(shape, expected, answer, 1) {
        return if order == AnswerOrder::Free {
            let remark =
                "the statement allows any order, so the judge ignored the order of the list";
            Check::Right { remark: Some(remark.into()) }
        } else {
            Check::CannotTell(
                "only the order differs, and the judge cannot tell whether the statement allows that. \
                 If it does, add this sentence to the comment: You may return the answer in any order."
                    .into(),
            )
        };
    }
    if inner_order_may_be_free(shape, expected) && is_same_if_sorted(shape, expected, answer, 2) {
        return Check::CannotTell(
            "the order inside the inner lists differs. That is right for a set and wrong for a path or a point, \
             so the judge cannot tell whether your answer is right"
                .into(),
        );
    }
    let depth = usize::from(inner_order_may_be_free(shape, expected));
    Check::Wrong(unmatched(expected, answer, depth).unwrap_or(reason))
}

/// A tree and a linked list are only written as lists.
fn are_lists(shape: Shape, expected: &Value, answer: &Value) -> bool {
    matches!(shape, Shape::List(_) | Shape::Json) && expected.is_array() && answer.is_array()
}

fn is_same_if_sorted(shape: Shape, expected: &Value, answer: &Value, depth: usize) -> bool {
    are_lists(shape, expected, answer)
        && difference(&sorted(expected, depth), &sorted(answer, depth), &mut Vec::new()).is_none()
}

/// Permutations differ only in their inner order, which must then matter.
fn inner_order_may_be_free(shape: Shape, expected: &Value) -> bool {
    let distinct = |depth| {
        let mut lists = items(&sorted(expected, depth)).to_vec();
        lists.dedup();
        lists.len()
    };
    !shape.has_nodes() && distinct(2) == distinct(1)
}

/// The value with its lists sorted, down to this depth.
pub(super) fn sorted(value: &Value, depth: usize) -> Value {
    let Some(list) = value.as_array().filter(|_| depth > 0) else { return value.clone() };
    let mut list = Vec::from_iter(list.iter().map(|item| sorted(item, depth - 1)));
    if list.iter().all(Value::is_number) {
        let key = |number: &Value| number.as_f64().unwrap_or_default();
        list.sort_by(|one, other| {
            key(one).total_cmp(&key(other)).then(one.as_i64().cmp(&other.as_i64()))
        });
    } else {
        list.sort_by_cached_key(Value::to_string);
    }
    list.into()
}

/// An item that one of the two lists has more often than the other. The order inside an item is ignored
/// down to this depth.
pub(super) fn unmatched(expected: &Value, answer: &Value, depth: usize) -> Option<String> {
    let surplus = |list: &Value, other: &Value| {
        let mut counts = std::collections::HashMap::<Value, isize>::new();
        items(other).iter().for_each(|item| *counts.entry(sorted(item, depth)).or_default() += 1);
        let is_surplus = |item: &&Value| {
            let count = counts.entry(sorted(item, depth)).or_default();
            *count -= 1;
            *count < 0
        };
        items(list).iter().find(is_surplus).map(quote)
    };
    let missing = surplus(expected, answer).map(|item| format!("{item} is missing"));
    missing.or_else(|| {
        surplus(answer, expected).map(|item| format!("your answer has an extra {item}"))
    })
}

/// The first place where they differ. `path` holds the indices that lead to these two values.
pub(super) fn difference(
    expected: &Value,
    answer: &Value,
    path: &mut Vec<usize>,
) -> Option<String> {
    let place = |path: &[usize]| match path {
        [] => "your answer".to_owned(),
        _ => format!("item {}", String::from_iter(path.iter().map(|at| format!("[{at}]")))),
    };
    if let (Value::Array(expected), Value::Array(answer)) = (expected, answer) {
        for (at, (expected, answer)) in expected.iter().zip(answer).enumerate() {
            path.push(at);
            if let found @ Some(_) = difference(expected, answer, path) {
                return found;
            }
            path.pop();
        }
        let (has, needs) = (answer.len(), expected.len());
        return (has != needs).then(|| {
            format!("{} has {}, but must have {needs}", place(path), plural(has, "item"))
        });
    }
    let how = match (expected, answer) {
        (Value::Number(right), Value::Number(given)) => {
            format!("your answer is {}", excess(right, given)?)
        }
        _ if expected == answer => return None,
        (Value::String(right), Value::String(given)) => first_other_character(right, given),
        (Value::Bool(_), Value::Bool(_)) => "your answer is the opposite of the right one".into(),
        _ => "your answer has another type than the example's".into(),
    };
    // The report shows both answers, but an item may be hard to find in them.
    Some(match path[..] {
        [] => how,
        _ => format!("{} is {}, but must be {}", place(path), quote(answer), quote(expected)),
    })
}

/// Such as "2 too large", if the numbers differ. Where the right one is whole, every digit counts.
fn excess(right: &Number, given: &Number) -> Option<String> {
    let double = |number: &Number| number.as_f64().unwrap_or_default();
    let whole = |number: &Number| {
        let is_whole = double(number).fract() == 0.0 && double(number).abs() < 1e30;
        number.as_i128().or(is_whole.then(|| double(number) as i128))
    };
    let (is_same, amount, is_too_large) = match (right.as_i128(), whole(given)) {
        (Some(right), Some(given)) => {
            (right == given, right.abs_diff(given).to_string(), given > right)
        }
        _ => {
            let gap = double(given) - double(right);
            let is_near = right.is_f64() && gap.abs() <= TOLERANCE * double(right).abs().max(1.0);
            // Three digits are enough, and more would show the rounding of the subtraction.
            let rounded = format!("{:.2e}", gap.abs()).parse::<f64>().unwrap_or_default();
            (is_near, format!("about {}", Value::from(rounded)), gap > 0.0)
        }
    };
    (!is_same).then(|| format!("{amount} too {}", if is_too_large { "large" } else { "small" }))
}

fn first_other_character(right: &str, given: &str) -> String {
    let mut pairs = right.chars().zip(given.chars()).enumerate();
    match pairs.find(|(_, (right, given))| right != given) {
        Some((at, (right, given))) => {
            format!("at index {at}, your answer has {given:?}, but must have {right:?}")
        }
        None => {
            let (has, needs) = (given.chars().count(), right.chars().count());
            format!("your answer has {}, but must have {needs}", plural(has, "character"))
        }
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;
    use serde_json::json;

    use super::AnswerOrder::{Fixed, Free, Unclear};
    use super::*;

    #[rstest]
    #[case::rounded(Fixed, json!(0.33333), json!(1.0 / 3.0), "Right")]
    #[case::relatively(Fixed, json!(1e12), json!(1e12 + 1e6), "Right")]
    #[case::too_far(Fixed, json!(0.3), json!(1.0 / 3.0), "Wrong: your answer is about 0.0333 too large")]
    #[case::just_too_far(Fixed, json!(0.3333), json!(1.0 / 3.0), "Wrong")]
    #[case::whole_numbers_are_exact(Fixed, json!(1_000_000_007), json!(1_000_000_008), "Wrong: your answer is 1 too large")]
    #[case::every_digit(Fixed, json!(i64::MAX), json!(i64::MAX - 1), "Wrong: your answer is 1 too small")]
    #[case::whole_double(Fixed, json!(4), json!(4.0), "Right")]
    #[case::rounded_double(Fixed, json!((1_i64 << 53) + 1), json!(2_f64.powi(53)), "Wrong: your answer is 1 too small")]
    #[case::character(Fixed, json!("abc"), json!("axc"), "Wrong: at index 1, your answer has 'x', but must have 'b'")]
    #[case::prefix(Fixed, json!("abc"), json!("a"), "Wrong: your answer has 1 character, but must have 3")]
    #[case::place(Fixed, json!([[1], [2, 3]]), json!([[1], [2, 4]]), "Wrong: item [1][1] is 4, but must be 3")]
    #[case::length(Fixed, json!([1, 2]), json!([1]), "Wrong: your answer has 1 item, but must have 2")]
    #[case::not_allowed(Fixed, json!([1, 2]), json!([2, 1]), "Wrong")]
    #[case::perhaps_allowed(Unclear, json!([1, 2]), json!([2, 1]), "CannotTell: only the order")]
    #[case::outer(Free, json!([[1, 2], [3]]), json!([[3], [1, 2]]), "Right: the statement allows any order")]
    #[case::inner(Free, json!([[1, 2], [3]]), json!([[3], [2, 1]]), "CannotTell: the order inside")]
    #[case::permutations(Free, json!([[1, 2], [2, 1]]), json!([[1, 2], [1, 2]]), "Wrong: [2,1] is missing")]
    #[case::twice(Free, json!([1, 2]), json!([2, 1, 2]), "Wrong: your answer has an extra 2")]
    fn an_answer_is_compared_as_the_statement_allows(
        #[case] order: AnswerOrder,
        #[case] expected: Value,
        #[case] answer: Value,
        #[case] start: &str,
    ) {
        let outcome = match compare_values(Shape::Json, order, &expected, &answer) {
            Check::Right { remark } => format!("Right: {}", remark.unwrap_or_default()),
            Check::Wrong(reason) => format!("Wrong: {reason}"),
            Check::CannotTell(doubt) => format!("CannotTell: {doubt}"),
        };
        assert!(outcome.starts_with(start), "{outcome}");
    }
}
