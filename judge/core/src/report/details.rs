//! One call in words: the input, the two answers, the reason, and some of what was printed.

use serde_json::Value;

use super::{BOLD, FAINT};
use crate::case::Origin;
use crate::judging::{CaseResult, Diagnosis, InputIs, Verdict};
use crate::model::value::items;
use crate::model::{AnswerKind, Behaviour};
use crate::problem::instance::{Instance, show_path};
use crate::problem::{Answers, Checker};
use crate::runner::Printed;
use crate::text::{self, clip, plural, printable};

/// An input or answer of up to this many characters is shown whole, so that it can be pasted.
const MAX_WHOLE_VALUE: usize = 1_000;
/// A longer value is cut to this many characters.
const CUT_VALUE: usize = 80;

pub fn details(diagnosis: &Diagnosis, source: &str, max_printed_lines: usize) -> String {
    let CaseResult { case, result, .. } = &diagnosis.failure;
    let (instance, answer) = (&case.instance, result.call.behaviour.answer());
    let has_expected = !instance.expected.is_null();
    let mut rows =
        Vec::from_iter(has_expected.then(|| ("expected", expected(instance, answer.is_some()))));
    rows.extend(answer.map(|answer| ("got", value(answer))));
    let label = if result.verdict.is_failure() { "why" } else { "remark" };
    rows.extend(result.reason.as_ref().map(|reason| (label, clip(reason, 400))));
    // In a series of calls, a wrong result may come before a crash.
    if result.verdict != Verdict::WrongAnswer {
        rows.extend(line_of_crash(&result.call.behaviour, source).map(|line| ("code", line)));
    }
    rows.extend(
        instance.beyond.as_ref().map(|rule| ("input", format!("beyond the constraints: {rule}"))),
    );
    rows.extend(relevant_note(diagnosis).map(|note| ("the case", clip(note, 400))));
    let labels = ["printed"].into_iter().chain(std::iter::repeat(""));
    rows.extend(labels.zip(printed(&result.call.printed, max_printed_lines)));

    let row = |(label, text): &(&str, String)| {
        format!("\n    {FAINT}{label:<8}{FAINT:#}  {}", printable(text))
    };
    format!(
        "  {}\n    {}{}",
        heading(diagnosis),
        input(instance),
        String::from_iter(rows.iter().map(row))
    )
}

/// Many cases are named after a mistake, so the name must only say where the input came from.
fn heading(diagnosis: &Diagnosis) -> String {
    let case = &diagnosis.failure.case;
    let name = printable(&case.name);
    let origin = match (&case.origin, diagnosis.input_is) {
        (Origin::Generated, _) if diagnosis.failure.is_undecided() => {
            return format!("{BOLD}A generated input on which the answers differ{BOLD:#}");
        }
        (Origin::Generated, _) => return format!("{BOLD}A generated input that fails{BOLD:#}"),
        (_, InputIs::Shrunk) => return format!("{BOLD}The smallest failing input found{BOLD:#}"),
        (Origin::Comment(line), _) => format!("the example at line {line}"),
        (Origin::Pasted, _) => return format!("{BOLD}The {name}{BOLD:#}"),
        (Origin::Found(file) | Origin::Given(file), _) => text::show_path(file),
        (Origin::BuiltIn, _) => "one of the judge's own cases".into(),
    };
    format!("Case {BOLD}{name}{BOLD:#}  {FAINT}{origin}{FAINT:#}")
}

/// A note that is about another mistake would look like the diagnosis, so it is left out.
fn relevant_note(diagnosis: &Diagnosis) -> Option<&str> {
    let case = &diagnosis.failure.case;
    let is_relevant = match case.pitfall {
        Some(id) => diagnosis.pitfall.is_some_and(|pitfall| pitfall.id == id),
        None => !diagnosis.failure.exceeds_limit() || matches!(case.origin, Origin::Given(_)),
    };
    if is_relevant && diagnosis.is_as_stored() { case.note.as_deref() } else { None }
}

/// Every worker gives the place of a crash as " at FILE:LINE".
fn line_of_crash(behaviour: &Behaviour, source: &str) -> Option<String> {
    let (Behaviour::Crashes(message)
    | Behaviour::OutOfStack(message)
    | Behaviour::Deadlocked(message)) = behaviour
    else {
        return None;
    };
    // Rust names the place first, and it may be inside the standard library.
    let place = match message.strip_prefix("panicked at ") {
        Some(rest) => rest.lines().next().filter(|place| !place.contains("library/"))?,
        None => message.rsplit_once(" at ")?.1,
    };
    let number: usize = place.split(':').skip(1).find_map(|part| part.parse().ok())?;
    let line = source.lines().nth(number.checked_sub(1)?)?;
    Some(format!("{number} | {}", clip(line.trim(), 160)))
}

/// A long right answer is only worth reading beside the solution's own answer.
fn expected(instance: &Instance, is_compared: bool) -> String {
    let answer =
        cut_value(&instance.expected, if is_compared { MAX_WHOLE_VALUE } else { CUT_VALUE });
    if let Checker::Known(Answers::Several(_)) = instance.problem.checker {
        return format!("{answer}, or any other right answer");
    }
    let Some(lesson) = instance.problem.lesson else { return answer };
    let graph = lesson.rules.graph(&instance.input);
    match (lesson.answer_kind, graph.search().paths().next()) {
        (AnswerKind::Count { .. }, Some(path)) => {
            format!("{answer}   {}", show_path(&graph.labels(&path)))
        }
        (AnswerKind::AnyPath, Some(_)) => format!("{answer}, or any other ladder"),
        _ => answer,
    }
}

fn printed(printed: &Printed, most: usize) -> Vec<String> {
    let text = String::from_utf8_lossy(&printed.head);
    let width = most.saturating_mul(16);
    let mut lines: Vec<String> =
        text.trim_start_matches('\n').lines().map(|line| clip(line, width)).collect();
    if lines.len() > most || printed.bytes > printed.head.len() {
        lines.truncate(most);
        lines.push("… (the rest is cut)".into());
    }
    lines
}

/// The input as LeetCode writes it.
pub fn input(instance: &Instance) -> String {
    let arguments = instance.problem.signature.parameter_names().into_iter().zip(&instance.input.0);
    arguments
        .map(|(name, argument)| format!("{name} = {}", value(argument)))
        .collect::<Vec<_>>()
        .join(", ")
}

pub fn value(whole: &Value) -> String {
    cut_value(whole, MAX_WHOLE_VALUE)
}

fn cut_value(whole: &Value, max_length: usize) -> String {
    let text = whole.to_string();
    match whole {
        _ if text.len() <= max_length => text,
        Value::Array(_) => {
            format!("{} ({})", clip(&text, CUT_VALUE), plural(items(whole).len(), "item"))
        }
        _ => clip(&text, CUT_VALUE),
    }
}
