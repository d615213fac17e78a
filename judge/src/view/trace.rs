//! A trace as text.

use judge_core::report::{BOLD, FAINT};
use judge_core::text::{abridge, clip, plural, printable};
use unicode_width::UnicodeWidthStr;

use crate::trace::fold::{Folded, Row, fold, times_run, unfolded};
use crate::trace::{Change, End, Step, StepKind, Trace};

/// The lines that are not rows: empty lines, headings, the lines that never ran, and the end.
const OTHER_LINES: usize = 9;
const MAX_CODE_WIDTH: usize = 46;
const MAX_VALUES_WIDTH: usize = 90;
/// Calls that are nested deeper than this are not indented any further.
const MAX_INDENTED_DEPTH: usize = 5;
const MAX_HIDDEN_LINES: usize = 24;

struct Printer<'a> {
    source: Vec<&'a str>,
    max_values_width: usize,
}

/// With no `max_lines`, nothing is folded or cut.
pub fn render(trace: &Trace, source: &str, max_lines: Option<usize>) -> String {
    let printer = Printer {
        source: source.lines().collect(),
        max_values_width: max_lines.map_or(usize::MAX, |_| MAX_VALUES_WIDTH),
    };
    // The first step only gives the method its input, which is shown already.
    let steps = trace.steps.get(1..).unwrap_or_default();
    let folded = max_lines
        .map_or_else(|| unfolded(steps), |lines| fold(steps, lines.saturating_sub(OTHER_LINES)));

    let mut lines = printer.table(&folded);
    if max_lines.is_some() {
        lines.push(format!(
            "{FAINT}Conditions that change nothing are not shown. --all shows every step.{FAINT:#}"
        ));
    }
    if !trace.never_ran.is_empty() {
        let numbers = Vec::from_iter(trace.never_ran.iter().map(ToString::to_string));
        let listed = match trace.never_ran[..] {
            [only] => format!("line {only}: {}", printer.code(only)),
            _ => format!("lines {}", abridge(&numbers, ", ", 24)),
        };
        let heading = if let End::Endless(_) = trace.end {
            "Did not run in these steps"
        } else {
            "Never ran"
        };
        lines.push(format!("{BOLD}{heading}:{BOLD:#} {listed}"));
    }
    if !trace.left_out.is_empty() {
        let numbers = Vec::from_iter(trace.left_out.iter().map(ToString::to_string));
        let noun = if numbers.len() == 1 { "line" } else { "lines" };
        lines.push(format!(
            "{BOLD}Not traced:{BOLD:#} {noun} {}. That code runs, but its steps or values are missing above.",
            abridge(&numbers, ", ", 12)
        ));
    }
    lines.extend(printer.end(trace));
    lines.join("\n")
}

impl Printer<'_> {
    fn table(&self, folded: &Folded) -> Vec<String> {
        let shown = |row: &Row| (row[0].line, self.indented_code(row[0]), self.values_of_row(row));
        let hidden = |row: &Row| (row[0].line, self.code(row[0].line), self.first_values(row));
        let first = Vec::from_iter(folded.first_rows.iter().map(shown));
        let last = Vec::from_iter(folded.last_rows.iter().map(shown));
        let hidden = Vec::from_iter(folded.hidden.iter().take(MAX_HIDDEN_LINES).map(hidden));
        let width = first
            .iter()
            .chain(&last)
            .chain(&hidden)
            .map(|(_, code, _)| code.width())
            .max()
            .unwrap_or(0);
        let line = |(number, code, values): &(usize, String, String)| {
            let gap = if values.is_empty() { 0 } else { width - code.width() + 3 };
            format!(
                "{FAINT}{number:>4}{FAINT:#}  {code}{:gap$}{}",
                "",
                printable(&clip(values, self.max_values_width))
            )
        };

        let mut lines = Vec::from_iter(first.iter().map(line));
        if folded.steps_left_out > 0 {
            lines.push(format!(
                "{FAINT}      … {} not shown …{FAINT:#}",
                plural(folded.steps_left_out, "step")
            ));
        }
        lines.extend(last.iter().map(line));
        lines.push(String::new());
        if !hidden.is_empty() {
            let more = match folded.hidden.len() - hidden.len() {
                0 => String::new(),
                more => format!(", like {}", plural(more, "other line")),
            };
            lines.push(format!(
                "{BOLD}These lines ran often, and are not shown above{more}:{BOLD:#}"
            ));
            lines.extend(hidden.iter().map(line));
            lines.push(String::new());
        }
        lines
    }

    fn code(&self, line: usize) -> String {
        printable(&clip(self.source.get(line - 1).unwrap_or(&"").trim(), MAX_CODE_WIDTH))
            .replace('\t', " ")
    }

    fn indented_code(&self, step: &Step) -> String {
        "│ ".repeat(step.depth.min(MAX_INDENTED_DEPTH) - 1) + &self.code(step.line)
    }

    fn values_of_row(&self, row: &Row) -> String {
        let changes = |step: &Step| {
            let unknown =
                step.too_long.iter().map(|name| format!("({name} is too long to compare)"));
            Vec::from_iter(
                step.changes.iter().map(Change::describe).chain(returned(step)).chain(unknown),
            )
            .join("   ")
        };
        match row[..] {
            [step] if step.kind == StepKind::Call && step.depth > 2 => {
                format!("depth {}:  {}", step.depth - 1, changes(step))
            }
            [step] => changes(step),
            [first, last] if last.is_resumed && first.changes.is_empty() => changes(last),
            _ => self.first_values(row),
        }
    }

    /// The first values and the last one. For example: `26 times: next = 'ait'; 'bit'; …; 'zit'`.
    fn first_values(&self, row: &Row) -> String {
        let describe = |change: &Change| {
            if change.is_resize() { change.describe_briefly() } else { change.describe() }
        };
        let values = |step: &Step| {
            Vec::from_iter(step.changes.iter().map(describe).chain(returned(step))).join(" ")
        };
        let mut times = plural(times_run(row), "time");
        if let Some(name) = row.iter().find_map(|step| step.too_long.first()) {
            times += &format!(" ({name} is too long to compare)");
        }
        let steps = Vec::from_iter(
            row.iter().filter(|step| !step.changes.is_empty() || step.returned.is_some()),
        );
        let Some((first, others)) = steps.split_first() else { return times };
        let first = values(first);
        // The name of a single variable is written only once.
        let is_single = steps.iter().all(
            |step| matches!(&step.changes[..], [only] if only.name == steps[0].changes[0].name),
        );
        let name: String = first.split_inclusive(' ').take(if is_single { 2 } else { 0 }).collect();
        let later = |step: &Step| format!("; {}", values(step).trim_start_matches(&name));

        let mut text = if times_run(row) == 1 { first } else { format!("{times}: {first}") };
        let Some((last, middle)) = others.split_last() else { return text };
        let last = later(last);
        for next in middle.iter().map(|step| later(step)) {
            if text.len() + next.len() + last.len() + "; …".len() > MAX_VALUES_WIDTH {
                text += "; …";
                break;
            }
            text += &next;
        }
        text + &last
    }

    fn end(&self, trace: &Trace) -> Option<String> {
        let steps = plural(trace.steps.iter().filter(|step| !step.is_resumed).count(), "step");
        match &trace.end {
            End::Same | End::Different(_) => None,
            End::Endless(line) => Some(format!(
                "{BOLD}Stopped{BOLD:#} after {steps}. When it was ended a little later, your code was repeating line {line}: {}",
                self.code(*line)
            )),
            End::Waiting(line) => Some(format!(
                "{BOLD}Stopped{BOLD:#} after {steps}. Your code was waiting at line {line}: {}",
                self.code(*line)
            )),
            End::TooLong(line) => Some(format!(
                "{BOLD}Stopped{BOLD:#} after the first {steps}, at line {line}. To see all the steps, give a smaller input."
            )),
        }
    }
}

fn returned(step: &Step) -> Option<String> {
    step.returned.as_ref().map(|value| format!("returns {value}"))
}
