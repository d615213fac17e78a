//! Comparing an answer with that of an example, in a problem that the judge does not know.

use serde_json::Value;

use super::Check;
use super::instance::Instance;
use crate::model::Shape;
use crate::model::value::{items, quote};
use crate::text::plural;

/// Two doubles may differ by this much, absolutely or relatively.
const TOLERANCE: f64 = 1e-5;

/// What the statement says about other answers than the one in an example.
#[derive(Clone, Copy, PartialEq, Default, Debug)]
pub struct Leniency {
    pub any_order: bool,
    pub any_valid_answer: bool,
}

pub fn compare(leniency: Leniency, instance: &Instance, answer: &Value) -> Check {
    match compare_values(instance.problem.signature.answer, leniency, &instance.expected, answer) {
        Ok(remark) => Check::Right { remark },
        Err(_) if leniency.any_valid_answer || instance.has_other_answers => Check::CannotTell(
            "the statement accepts any valid answer. Yours is another one than in the example, so the judge cannot tell whether it is right".into(),
        ),
        Err(reason) => Check::Wrong(reason),
    }
}

/// A right answer may get a remark, and a wrong one gets a reason.
fn compare_values(
    shape: Shape,
    leniency: Leniency,
    expected: &Value,
    answer: &Value,
) -> Result<Option<String>, String> {
    let Some(reason) = difference(expected, answer, &mut Vec::new()) else { return Ok(None) };
    if !matches!(shape, Shape::List(_) | Shape::Json) || !expected.is_array() || !answer.is_array()
    {
        return Err(reason);
    }
    let is_same_if_sorted = |depth| {
        difference(&sorted(expected, depth), &sorted(answer, depth), &mut Vec::new()).is_none()
    };
    let ignored = if is_same_if_sorted(1) {
        "the order of the list"
    } else if inner_order_may_be_free(shape, expected) && is_same_if_sorted(2) {
        "the order of the list, and the order inside its lists"
    } else if leniency.any_order {
        return Err(unmatched(shape, expected, answer).unwrap_or(reason));
    } else {
        return Err(reason);
    };
    match leniency.any_order {
        true => Ok(Some(format!("the statement allows any order, so the judge ignored {ignored}"))),
        false => Err(format!(
            "only the order differs: {reason}. If the problem allows that, add this sentence to the comment: \
             You may return the answer in any order."
        )),
    }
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
fn sorted(value: &Value, depth: usize) -> Value {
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

/// An item that one of the two lists has more often than the other.
fn unmatched(shape: Shape, expected: &Value, answer: &Value) -> Option<String> {
    let depth = usize::from(inner_order_may_be_free(shape, expected));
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
fn difference(expected: &Value, answer: &Value, path: &mut Vec<usize>) -> Option<String> {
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
    let is_same = match (expected.as_f64(), answer.as_f64()) {
        (Some(right), Some(given)) if expected.is_f64() => {
            (right - given).abs() <= TOLERANCE * right.abs().max(1.0)
        }
        (Some(right), Some(given)) if answer.is_f64() => right == given,
        _ => expected == answer,
    };
    (!is_same)
        .then(|| format!("{} is {}, but must be {}", place(path), quote(answer), quote(expected)))
}

#[cfg(test)]
mod tests {
    use rstest::rstest;
    use serde_json::json;

    use super::*;

    #[rstest]
    #[case::rounded(false, json!(0.33333), json!(1.0 / 3.0), Ok(""))]
    #[case::relatively(false, json!(1e12), json!(1e12 + 1e6), Ok(""))]
    #[case::too_far(false, json!(0.3333), json!(1.0 / 3.0), Err("but must be 0.3333"))]
    #[case::whole_numbers_are_exact(false, json!(1_000_000_007), json!(1_000_000_008), Err("but must be"))]
    #[case::every_digit(false, json!(i64::MAX), json!(i64::MAX - 1), Err("but must be"))]
    #[case::place(false, json!([[1], [2, 3]]), json!([[1], [2, 4]]), Err("item [1][1] is 4, but must be 3"))]
    #[case::length(false, json!([1, 2]), json!([1]), Err("your answer has 1 item, but must have 2"))]
    #[case::not_allowed(false, json!([1, 2]), json!([2, 1]), Err("You may return the answer in any order."))]
    #[case::outer(true, json!([[1, 2], [3]]), json!([[3], [1, 2]]), Ok("ignored the order of the list"))]
    #[case::inner(true, json!([[1, 2], [3]]), json!([[3], [2, 1]]), Ok("the order inside its lists"))]
    #[case::permutations(true, json!([[1, 2], [2, 1]]), json!([[1, 2], [1, 2]]), Err("[2,1] is missing"))]
    #[case::twice(true, json!([1, 2]), json!([2, 1, 2]), Err("an extra 2"))]
    fn an_answer_is_compared_as_the_statement_allows(
        #[case] any_order: bool,
        #[case] expected: Value,
        #[case] answer: Value,
        #[case] outcome: Result<&str, &str>,
    ) {
        let leniency = Leniency { any_order, ..Leniency::default() };
        match (compare_values(Shape::Json, leniency, &expected, &answer), outcome) {
            (Ok(remark), Ok(phrase)) => assert!(remark.unwrap_or_default().contains(phrase)),
            (Err(reason), Err(phrase)) => assert!(reason.contains(phrase), "{reason}"),
            (other, _) => panic!("{other:?}"),
        }
    }
}
