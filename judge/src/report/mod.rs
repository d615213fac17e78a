//! A judgement in words, for the terminal and for a failed test.

pub mod command;
pub mod test_failure;

use anstyle::{AnsiColor, Style};
use serde_json::Value;

use crate::case::Origin;
use crate::judging::{CaseResult, Diagnosis, InputIs, Judgement, Stage, Verdict};
use crate::model::AnswerKind;
use crate::model::value::items;
use crate::problem::instance::{Instance, show_path};
use crate::problem::pitfall::Pitfall;
use crate::runner::{MemoryMetric, Printed};
use crate::text::{self, clip, plural, printable, printable_lines, thousands};
use command::{case_argument, command};

pub const BOLD: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const CAUTION: Style = AnsiColor::Yellow.on_default().bold();

/// An input or answer of up to this many characters is shown whole, so that it can be pasted.
const LONGEST_WHOLE_VALUE: usize = 1_000;
const PRINTED_LINES: usize = 10;

/// What follows the headline. It may be empty.
pub fn body(judgement: &Judgement) -> Vec<String> {
    if let Some(empty_attempt) = empty_attempt(judgement) {
        return vec![format!("\n{empty_attempt}")];
    }
    let mut lines = Vec::new();
    if let Some(message) = &judgement.compile_error {
        lines.push(format!("\n{}\n", printable_lines(message)));
    }
    if let Some(diagnosis) = &judgement.diagnosis {
        lines.push(format!("\n{}\n", details(diagnosis, PRINTED_LINES)));
        lines.extend(diagnosis.pitfall.map(|Pitfall { id, cause, fix, .. }| {
            format!("  {BOLD}Likely cause ({id}):{BOLD:#} {cause}.\n  {fix}")
        }));
    }
    let notes = notes(judgement).into_iter();
    lines.extend(notes.map(|(heading, note)| format!("  {BOLD}{heading}:{BOLD:#} {note}")));
    match &judgement.diagnosis {
        Some(diagnosis) => {
            let case = case_argument(&diagnosis.failure.case, diagnosis.is_as_stored());
            lines.push(format!(
                "  See the search: {}",
                command(&["explain", judgement.problem.id, &case])
            ));
        }
        None => lines.extend(remarks(judgement)),
    }
    lines
}

/// All that was learned but a known mistake's name: each is a heading and its sentence.
pub fn notes(judgement: &Judgement) -> Vec<(&'static str, String)> {
    let mut notes =
        judgement.diagnosis.as_ref().map_or(Vec::new(), |diagnosis| diagnosis.notes.clone());
    let has_no_name =
        judgement.diagnosis.as_ref().is_some_and(|diagnosis| diagnosis.pitfall.is_none());
    let stopped = judgement.stopped_early.iter().find_map(|stage| match stage {
        Stage::GeneratedInputs => Some("the generated inputs"),
        Stage::Probes if has_no_name => Some("the search for a cause"),
        _ => None,
    });
    let sentence = |what| format!("it is slow even on small inputs, so {what} stopped early.");
    notes.extend(stopped.map(|what| ("Cut short", sentence(what))));
    notes
}

pub fn headline(judgement: &Judgement) -> String {
    let cases: Vec<&CaseResult> = judgement.cases.iter().filter(|case| case.counts).collect();
    let count = |verdict| cases.iter().filter(|case| case.result.verdict == verdict).count();
    let mut facts = vec![
        format!("{} {}", judgement.problem.id, judgement.problem.title),
        printable(&judgement.solution),
    ];
    if !cases.is_empty() {
        facts.push(format!(
            "{} of {} passed",
            thousands(count(Verdict::Accepted)),
            plural(cases.len(), "case")
        ));
    }
    facts.extend(
        (count(Verdict::Skipped) > 0).then(|| format!("{} skipped", count(Verdict::Skipped))),
    );
    facts.extend(judgement.generated.map(|(tried, _)| match judgement.counterexample {
        Some(_) => format!("generated input {} failed", thousands(tried)),
        None => plural(tried, "generated input"),
    }));
    let calls = || judgement.counted().map(|case| &case.result.call);
    if let Some(slowest) = calls().map(|call| call.time).max().filter(|time| !time.is_zero()) {
        let memory = text::bytes(calls().map(|call| call.memory).max().unwrap_or(0));
        let which = match judgement.memory_metric {
            MemoryMetric::Heap => "",
            MemoryMetric::Resident => " resident",
        };
        facts.push(format!("{}, {memory}{which}", text::time(slowest)));
    }
    format!("{}  {}", verdict(judgement.verdict()), facts.join(" · "))
}

pub fn verdict(verdict: Verdict) -> String {
    let style = match verdict {
        Verdict::Accepted => GOOD,
        Verdict::Skipped => CAUTION,
        _ => BAD,
    };
    format!("{style}{verdict}{style:#}")
}

/// All there is to say about an attempt that is still as `new` wrote it.
pub fn empty_attempt(judgement: &Judgement) -> Option<String> {
    let reason = judgement.failure()?.result.reason.as_ref()?;
    judgement.is_empty_attempt().then(|| {
        let show = command(&["show", judgement.problem.id]);
        format!(
            "There is nothing to judge yet: {}\nTo read the problem: {show}",
            printable(&clip(reason, 200))
        )
    })
}

/// What is worth saying about a solution that was not rejected.
fn remarks(judgement: &Judgement) -> Vec<String> {
    let with = |wanted: fn(Verdict) -> bool| {
        let has_reason = move |case: &&CaseResult| {
            case.counts && wanted(case.result.verdict) && case.result.reason.is_some()
        };
        judgement.cases.iter().filter(has_reason).collect::<Vec<_>>()
    };
    let mut remarks = Vec::new();
    for (label, cases) in
        [("note", with(|v| v == Verdict::Accepted)), ("skipped", with(|v| v == Verdict::Skipped))]
    {
        if let [first, rest @ ..] = &cases[..] {
            let others =
                if rest.is_empty() { String::new() } else { format!(" (and {} more)", rest.len()) };
            let reason = first.result.reason.as_deref().unwrap_or_default();
            remarks.push(format!(
                "    {CAUTION}{label}:{CAUTION:#} {}: {reason}{others}",
                first.case.name
            ));
        }
    }
    let is_warned_of =
        |case: &&CaseResult| !case.counts && case.result.verdict != Verdict::Accepted;
    if let beyond @ 1.. = judgement.cases.iter().filter(is_warned_of).count() {
        remarks.push(format!(
            "    {CAUTION}note:{CAUTION:#} {} beyond the site's constraints did not count; --strict shows what it does there",
            plural(beyond, "case"),
        ));
    }
    remarks
}

/// One call: the input, the two answers, the reason, and some of what was printed.
pub fn details(diagnosis: &Diagnosis, printed_lines: usize) -> String {
    let CaseResult { case, result, .. } = &diagnosis.failure;
    let instance = &case.instance;
    let name = match (&case.origin, diagnosis.input_is) {
        (_, InputIs::Original | InputIs::PassedAlone) => case.name.clone(),
        (Origin::Generated, _) | (_, InputIs::Shrunk) => format!("{}, shrunk", case.name),
        (_, InputIs::Another) => format!("{} fails, and so does this smaller input", case.name),
    };
    let place = match &case.origin {
        Origin::Found(file) | Origin::Given(file) => text::show_path(file),
        Origin::BuiltIn => "built in".into(),
        Origin::Generated | Origin::Pasted => String::new(),
    };
    let mut rows = vec![("expected", expected(instance))];
    rows.extend(result.call.behaviour.answer().map(|answer| ("got", value(answer))));
    let why = if result.verdict.is_failure() { "why" } else { "remark" };
    rows.extend(result.reason.as_ref().map(|reason| (why, clip(reason, 400))));
    rows.extend(instance.beyond.clone().map(|constraint| ("beyond", constraint)));
    // A note says which mistake a case was made for, and would read as the diagnosis of any other.
    let is_relevant = match case.pitfall {
        Some(id) => diagnosis.pitfall.is_some_and(|pitfall| pitfall.id == id),
        None => !diagnosis.failure.exceeds_limit() || matches!(case.origin, Origin::Given(_)),
    };
    let note = case.note.as_ref().filter(|_| is_relevant && diagnosis.is_as_stored());
    rows.extend(note.map(|note| ("the case", clip(note, 400))));
    let labels = ["printed"].into_iter().chain(std::iter::repeat(""));
    rows.extend(labels.zip(printed(&result.call.printed, printed_lines)));
    let rows: String = rows
        .iter()
        .map(|(label, text)| format!("\n    {FAINT}{label:<8}{FAINT:#}  {}", printable(text)))
        .collect();
    // Many cases are named after a mistake, and must not be taken for the diagnosis.
    let what = if place.is_empty() { "" } else { "Case " };
    let heading = format!("{what}{BOLD}{}{BOLD:#}  {FAINT}{place}{FAINT:#}", printable(&name));
    format!("  {heading}\n    {}{rows}", input(instance))
}

fn expected(instance: &Instance) -> String {
    let (answer, graph) = (value(&instance.expected), instance.graph());
    match (instance.problem.answer_kind, graph.search().paths().next()) {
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

/// The input as the site writes it.
pub fn input(instance: &Instance) -> String {
    let arguments = instance.problem.parameter_names().into_iter().zip(&instance.input.0);
    arguments
        .map(|(name, argument)| format!("{name} = {}", value(argument)))
        .collect::<Vec<_>>()
        .join(", ")
}

pub fn value(whole: &Value) -> String {
    let text = whole.to_string();
    if text.len() <= LONGEST_WHOLE_VALUE {
        return text;
    }
    let count = if whole.is_array() {
        format!(" ({})", plural(items(whole).len(), "item"))
    } else {
        String::new()
    };
    clip(&text, 80) + &count
}
