//! Whether an answer is right, and if not, why.

use std::collections::HashSet;

use serde_json::Value;

use super::comparison::{AnswerOrder, Leniency, compare};
use super::instance::{Instance, show_path};
use super::{Answers, Form, Lesson, series};
use crate::model::AnswerKind;
use crate::model::value::{items, texts};
use crate::text::{plural, thousands};

/// What the judge knows about one answer. Each text completes a sentence for the person.
#[derive(Clone, PartialEq, Debug)]
pub enum Check {
    Right { remark: Option<String> },
    Wrong(String),
    CannotTell(String),
}

impl Check {
    pub const RIGHT: Check = Check::Right { remark: None };
}

#[derive(Clone, Copy)]
pub enum Checker {
    /// The lesson says what is asked: a count, any one path, or all the shortest paths.
    Paths(&'static Lesson),
    /// The answer has to be the expected one, as far as the statement demands.
    Examples(Leniency),
    /// The problem itself says which answers are right.
    Known(Answers),
}

impl Checker {
    /// Whether two answers differ at most in an order that does not matter.
    pub fn is_same(self, one: &Value, other: &Value) -> bool {
        let sorted = |paths: &Value| {
            let mut paths = Vec::from_iter(items(paths).iter().map(Value::to_string));
            paths.sort_unstable();
            paths
        };
        let is_order_free = match self {
            Checker::Paths(lesson) => matches!(lesson.answer_kind, AnswerKind::AllShortestPaths),
            Checker::Examples(leniency) => leniency.order == AnswerOrder::Free,
            Checker::Known(answers) => {
                matches!(answers, Answers::InAnyOrder | Answers::InAnyOrderAtBothLevels)
            }
        };
        one == other || is_order_free && one.is_array() && sorted(one) == sorted(other)
    }

    pub(super) fn check(self, instance: &Instance, answer: &Value) -> Check {
        if instance.expected.is_null() {
            return Check::CannotTell(
                "this input has no expected answer, so the judge cannot tell whether yours is right"
                    .into(),
            );
        }
        if let Form::Series(class) = instance.problem.signature.form {
            return series::compare(class, instance, items(answer));
        }
        match self {
            Checker::Examples(leniency) => compare(leniency, instance, answer),
            Checker::Known(answers) => answers.check(instance, answer),
            Checker::Paths(lesson) => match check_paths(lesson, instance, answer) {
                Ok(()) => Check::RIGHT,
                Err(reason) => Check::Wrong(reason),
            },
        }
    }
}

fn check_paths(lesson: &Lesson, instance: &Instance, answer: &Value) -> Result<(), String> {
    if *answer == instance.expected {
        return Ok(());
    }
    if *answer == lesson.answer_kind.no_path() {
        return Err("a path exists, but this answer says that there is none".into());
    }
    match (lesson.answer_kind, lesson.rules.path_checker(&instance.input)) {
        (AnswerKind::AnyPath, Some(check_path)) => check_path(&texts(answer)),
        (AnswerKind::AllShortestPaths, Some(check_path)) => {
            check_all_paths(instance, answer, check_path)
        }
        _ => Err(wrong_count(lesson, instance, answer)),
    }
}

fn wrong_count(lesson: &Lesson, instance: &Instance, answer: &Value) -> String {
    if !instance.has_path() {
        let obstacle = lesson.rules.graph(&instance.input).obstacle;
        return obstacle
            .map_or("there is no path".into(), |why| format!("there is no path: {why}"));
    }
    if answer.as_i64().is_some_and(i64::is_negative) {
        return format!("a path exists, and {answer} cannot be its length");
    }
    match answer.as_i64().unwrap_or_default() - instance.expected.as_i64().unwrap_or_default() {
        excess @ 0.. => format!("your answer is {excess} too large"),
        excess => format!("your answer is {} too small", -excess),
    }
}

fn check_all_paths(
    instance: &Instance,
    answer: &Value,
    check_path: impl Fn(&[&str]) -> Result<(), String>,
) -> Result<(), String> {
    let shortest: Vec<Vec<&str>> = items(&instance.expected).iter().map(texts).collect();
    let mut given = HashSet::new();
    for path in items(answer).iter().map(texts) {
        let fault = match (check_path(&path), shortest.first()) {
            (Err(fault), _) => fault,
            (_, Some(best)) if path.len() > best.len() => {
                format!("it has {} words, and the shortest have {}", path.len(), best.len())
            }
            _ if given.contains(&path) => "it is given twice".into(),
            _ => {
                given.insert(path);
                continue;
            }
        };
        return Err(format!("ladder {}, [{}]: {fault}", given.len() + 1, show_path(&path)));
    }
    let Some(missing) = shortest.iter().find(|path| !given.contains(*path)) else {
        return Ok(());
    };
    let count = shortest.len() - given.len();
    let verb = if count == 1 { "is missing:" } else { "are missing, such as" };
    Err(format!(
        "{} of {} {verb} {}",
        thousands(count),
        plural(shortest.len(), "ladder"),
        show_path(missing)
    ))
}
