//! A judgement in words, for the terminal and for a failed test.

use std::time::Duration;

use anstyle::{AnsiColor, Style};
use serde_json::Value;

use crate::case::{Case, Origin};
use crate::judging::{Judgement, Replayed, Verdict};
use crate::model::AnswerKind;
use crate::model::value::items;
use crate::problem::instance::{Instance, show_path};
use crate::problem::pitfall::Behaviour;
use crate::runner::Printed;
use crate::text::{self, abridge, clip, plural, printable, printable_lines, thousands};

pub const BOLD: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const CAUTION: Style = AnsiColor::Yellow.on_default().bold();

/// An input or answer of up to this many characters is shown whole, so that it can be pasted.
const LONGEST_WHOLE_VALUE: usize = 400;
const PRINTED_LINES: usize = 12;

pub fn judgement(judgement: &Judgement) -> String {
    let mut lines = vec![headline(judgement)];
    if let Some(message) = &judgement.compile_error {
        lines.push(format!("\n{}\n", printable_lines(message)));
    } else if let Some(failure) = judgement.failure() {
        lines.push(format!("\n{}\n", details(failure)));
        if let Some(pitfall) = judgement.pitfall {
            lines.push(format!(
                "  {BOLD}Likely cause ({}):{BOLD:#} {}.\n  {}",
                pitfall.id, pitfall.cause, pitfall.cure
            ));
        }
        lines.push(format!("  See the search: {}", explain_command(&failure.case)));
    } else {
        lines.extend(asides(judgement));
    }
    lines.join("\n")
}

fn headline(judgement: &Judgement) -> String {
    let verdict = judgement.verdict();
    let cases: Vec<&Replayed> = judgement.cases.iter().filter(|case| case.counts).collect();
    let count = |verdict| cases.iter().filter(|case| case.outcome.verdict == verdict).count();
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
    let outcomes = || judgement.counted().map(|case| &case.outcome);
    if let Some(slowest) =
        outcomes().map(|outcome| outcome.time).max().filter(|time| !time.is_zero())
    {
        facts.push(format!(
            "{}, {}",
            time(slowest),
            bytes(outcomes().map(|outcome| outcome.heap).max().unwrap_or(0))
        ));
    }
    let style = match verdict {
        Verdict::Accepted => GOOD,
        Verdict::Skipped => CAUTION,
        _ => BAD,
    };
    format!("{style}{verdict}{style:#}  {}", facts.join(" · "))
}

/// What is worth saying about a solution that was not rejected.
fn asides(judgement: &Judgement) -> Vec<String> {
    let with = |wanted: fn(Verdict) -> bool| {
        let has_reason =
            move |case: &&Replayed| wanted(case.outcome.verdict) && case.outcome.reason.is_some();
        judgement.cases.iter().filter(has_reason).collect::<Vec<_>>()
    };
    let mut asides = Vec::new();
    for (label, cases) in
        [("note", with(|v| v == Verdict::Accepted)), ("skipped", with(|v| v == Verdict::Skipped))]
    {
        if let [first, rest @ ..] = &cases[..] {
            let others =
                if rest.is_empty() { String::new() } else { format!(" (and {} more)", rest.len()) };
            let reason = first.outcome.reason.as_deref().unwrap_or_default();
            asides.push(format!(
                "    {CAUTION}{label}:{CAUTION:#} {}: {reason}{others}",
                first.case.name
            ));
        }
    }
    if let warnings @ [first, ..] = &with(Verdict::is_failure)[..] {
        let names: Vec<&str> = warnings.iter().map(|warning| warning.case.name.as_str()).collect();
        asides.push(format!(
            "\n  {CAUTION}Warning:{CAUTION:#} it fails {} beyond the site's constraints, which --strict would count: {}\n\n{}",
            plural(names.len(), "case"),
            abridge(&names, ", ", 6),
            details(first),
        ));
    }
    asides
}

fn details(Replayed { case, outcome, .. }: &Replayed) -> String {
    let instance = &case.instance;
    let place = match &case.origin {
        Origin::Found(file) | Origin::Given(file) => text::show_path(file),
        Origin::BuiltIn => "built in".into(),
        Origin::Generated | Origin::Pasted => "shrunk".into(),
    };
    let mut rows = vec![("expected", expected(instance))];
    if let Some(Behaviour::Answers(answer)) = &outcome.behaviour {
        rows.push(("got", value(answer)));
    }
    rows.extend(outcome.reason.as_ref().map(|reason| ("why", clip(reason, 400))));
    rows.extend(instance.beyond.clone().map(|constraint| ("beyond", constraint)));
    rows.extend(case.note.as_ref().map(|note| ("note", clip(note, 400))));
    rows.extend(
        printed(&outcome.printed)
            .into_iter()
            .zip(0..)
            .map(|(line, at)| (if at == 0 { "printed" } else { "" }, line)),
    );
    let rows: String = rows
        .iter()
        .map(|(label, text)| format!("\n    {FAINT}{label:<8}{FAINT:#}  {}", printable(text)))
        .collect();
    format!(
        "  {BOLD}{:<32}{BOLD:#}  {FAINT}{place}{FAINT:#}\n    {}{rows}",
        case.name,
        input(instance)
    )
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

fn printed(printed: &Printed) -> Vec<String> {
    let text = String::from_utf8_lossy(&printed.head);
    let mut lines: Vec<String> = text
        .trim_start_matches('\n')
        .lines()
        .take(PRINTED_LINES + 1)
        .map(|line| clip(line, 160))
        .collect();
    if lines.len() > PRINTED_LINES || printed.bytes > printed.head.len() {
        lines.truncate(PRINTED_LINES);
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

pub fn explain_command(case: &Case) -> String {
    let number = case.name.rfind('#').map_or("", |at| &case.name[at..]);
    let argument = match &case.origin {
        Origin::BuiltIn | Origin::Found(_) => case.name.clone(),
        Origin::Given(file) => text::show_path(file) + number,
        Origin::Generated | Origin::Pasted => {
            format!("{{\"input\":{}}}", Value::from(case.instance.input.0.clone()))
        }
    };
    command(&["explain", case.instance.problem.id, &argument])
}

/// A command that can be pasted into a shell, spelled the way in which this one was started.
pub fn command(arguments: &[&str]) -> String {
    let is_under_cargo = std::env::var_os("CARGO_PKG_NAME").is_some();
    let is_plain = |letter: char| letter.is_alphanumeric() || "-_./#=".contains(letter);
    let quoted = |argument: &&str| match argument.chars().all(is_plain) {
        true => format!(" {argument}"),
        false => format!(" '{}'", printable(argument).replace('\'', r"'\''")),
    };
    String::from(if is_under_cargo { "cargo judge" } else { "judge" })
        + &arguments.iter().map(quoted).collect::<String>()
}

pub fn time(time: Duration) -> String {
    scaled(time.as_nanos() as f64, 1000.0, ["ns", "µs", "ms", "s"])
}

pub fn bytes(bytes: usize) -> String {
    scaled(bytes as f64, 1024.0, ["B", "KiB", "MiB", "GiB"])
}

fn scaled(amount: f64, step: f64, units: [&str; 4]) -> String {
    let power = (amount.max(1.0).log(step) as usize).min(3);
    let amount = amount / step.powi(power as i32);
    format!("{amount:.*} {}", usize::from(power > 0 && amount < 10.0), units[power])
}
