//! A trace as text.

use std::ops::Range;

use judge_core::report::{BOLD, FAINT};
use judge_core::text::{abridge, clip, plural, printable};

use super::columns::{Columns, Line, wrap};
use crate::trace::fold::{Folded, Part, Row, fold, times_run, unfolded};
use crate::trace::repetition::{self, Repetition};
use crate::trace::{Change, Constant, Decision, End, Filled, Step, StepKind, Trace};

/// A longer line of code is pasted data, and is cut.
const MAX_CODE_LENGTH: usize = 300;
/// The values of many steps are listed up to this length.
const MAX_VALUES_WIDTH: usize = 70;
/// Calls that are nested deeper than this are not indented any further.
const MAX_INDENTED_DEPTH: usize = 5;
const MAX_HIDDEN_LINES: usize = 16;
const MAX_HEADINGS_IN_A_ROW: usize = 8;
const MAX_CONDITIONS: usize = 4;
const MAX_LINES_THAT_NEVER_RAN: usize = 4;
/// The steps get this many rows, however small the screen is.
const MIN_ROWS: usize = 16;

struct Printer<'a> {
    source: Vec<&'a str>,
    calls: &'a [String],
    width: usize,
    is_folded: bool,
}

/// No line is longer than `width`. With no `max_lines`, nothing is folded or cut.
pub fn render(trace: &Trace, source: &str, width: usize, max_lines: Option<usize>) -> String {
    let printer = Printer {
        source: source.lines().collect(),
        calls: &trace.calls,
        width,
        is_folded: max_lines.is_some(),
    };
    // The first step only gives the method its input, which is shown already.
    let steps = trace.steps.get(usize::from(trace.calls.is_empty())..).unwrap_or_default();
    let summary = printer.summary(trace);
    let Some(max_lines) = max_lines else {
        return [printer.table(&unfolded(steps), None), summary].concat().join("\n");
    };
    let repetition = repetition::find(steps, &trace.end);
    let steps = repetition.as_ref().map_or(steps, |own| &steps[..own.end]);
    // A row may take several lines, so the number that fits is found by trying.
    let mut rows = max_lines.max(MIN_ROWS);
    loop {
        let lines =
            [printer.table(&fold(steps, rows), repetition.as_ref()), summary.clone()].concat();
        if lines.len() <= max_lines || rows == MIN_ROWS {
            return lines.join("\n");
        }
        rows = rows.saturating_sub((lines.len() - max_lines).div_ceil(2)).max(MIN_ROWS);
    }
}

impl Printer<'_> {
    fn table(&self, folded: &Folded, repetition: Option<&Repetition>) -> Vec<String> {
        let shown = |part: &Part| match *part {
            Part::Row(ref row) => {
                Line::Code(row[0].line, self.indented_code(row[0]), self.values_of_row(row))
            }
            Part::Gap { steps, rounds: 0 } => {
                Line::Text(format!("{FAINT}      … {} not shown …{FAINT:#}", plural(steps, "step")))
            }
            Part::Gap { steps, rounds } => {
                let (rounds, steps) = (plural(rounds, "more round"), plural(steps, "step"));
                Line::Text(format!(
                    "{FAINT}      … {rounds} of the loop: {steps} not shown …{FAINT:#}"
                ))
            }
        };
        let (mut lines, mut next_call, mut follows_gap) = (Vec::new(), 0, false);
        for part in &folded.parts {
            if let Part::Row(row) = part {
                // A call with no steps gets its heading too, unless it is in a gap.
                let first = if follows_gap { next_call.max(row[0].call) } else { next_call };
                next_call = row[0].call + 1;
                lines.extend(self.headings(first..next_call));
            }
            follows_gap = matches!(part, Part::Gap { .. });
            lines.push(shown(part));
        }
        if !follows_gap {
            lines.extend(self.headings(next_call..self.calls.len()));
        }
        lines.extend(repetition.map(repeated));
        if !folded.hidden.is_empty() {
            let more = match folded.hidden.len().saturating_sub(MAX_HIDDEN_LINES) {
                0 => String::new(),
                more => format!(", like {}", plural(more, "other line")),
            };
            lines.push(Line::Text(format!(
                "\n{BOLD}These lines ran often, and are not shown above{more}:{BOLD:#}"
            )));
            let hidden =
                |row: &Row| Line::Code(row[0].line, self.code(row[0].line), self.first_values(row));
            lines.extend(folded.hidden.iter().take(MAX_HIDDEN_LINES).map(hidden));
        }
        Columns { width: self.width, cuts_values: self.is_folded }.lay_out(&lines)
    }

    fn headings(&self, calls: Range<usize>) -> Vec<Line> {
        let calls = self.calls.get(calls).unwrap_or_default();
        let shown = &calls[calls.len().saturating_sub(MAX_HEADINGS_IN_A_ROW)..];
        shown.iter().map(|call| Line::Text(format!("{BOLD}{call}{BOLD:#}"))).collect()
    }

    /// What did not happen, and how the trace ended.
    fn summary(&self, trace: &Trace) -> Vec<String> {
        let mut lines = vec![Line::Text(String::new())];
        let mut constants = Vec::from_iter(&trace.constants);
        constants.sort_by_key(|own| std::cmp::Reverse(own.tests));
        constants.truncate(if self.is_folded { MAX_CONDITIONS } else { usize::MAX });
        constants.sort_by_key(|own| own.line);
        if !constants.is_empty() {
            lines.push(Line::Text(format!(
                "{BOLD}These conditions always had the same result:{BOLD:#}"
            )));
            lines.extend(constants.into_iter().map(constant));
        }
        if !trace.never_ran.is_empty() {
            let heading = if let End::Endless(_) = trace.end {
                "Did not run in these steps"
            } else {
                "Never ran"
            };
            if let [only] = trace.never_ran[..] {
                lines.push(Line::Text(format!(
                    "{BOLD}{heading}:{BOLD:#} line {only}: {}",
                    self.code(only)
                )));
            } else {
                lines.push(Line::Text(format!(
                    "{BOLD}{heading}:{BOLD:#} {}",
                    numbered(&trace.never_ran)
                )));
                let most = if self.is_folded { MAX_LINES_THAT_NEVER_RAN } else { usize::MAX };
                lines.extend(
                    trace
                        .never_ran
                        .iter()
                        .take(most)
                        .map(|&line| Line::Code(line, self.code(line), String::new())),
                );
            }
        }
        if !trace.left_out.is_empty() {
            lines.push(Line::Text(format!(
                "{BOLD}Not traced:{BOLD:#} {}. That code runs, but its steps or values are missing above.",
                numbered(&trace.left_out)
            )));
        }
        lines.extend(self.end(trace).map(Line::Text));
        let mut lines = Columns { width: self.width, cuts_values: false }.lay_out(&lines);
        if self.is_folded {
            lines.extend(wrap(
                &format!("{FAINT}Most conditions are not shown. --all shows every step.{FAINT:#}"),
                self.width,
            ));
        }
        lines
    }

    fn code(&self, line: usize) -> String {
        printable(&clip(self.source.get(line - 1).unwrap_or(&"").trim(), MAX_CODE_LENGTH))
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
                step.decision
                    .iter()
                    .filter(|own| own.is_exit || !self.is_folded)
                    .map(decided)
                    .chain(step.changes.iter().map(Change::describe))
                    .chain(returned(step))
                    .chain(called_with(step))
                    .chain(unknown),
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
        let Some((first, others)) = steps.split_first() else {
            return if times_run(row) == 1 && row.iter().all(|step| step.too_long.is_empty()) {
                String::new()
            } else {
                times
            };
        };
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

fn repeated(&Repetition { line, rounds, is_unchanging, .. }: &Repetition) -> Line {
    let start = if is_unchanging { "Nothing shown here changes any more. " } else { "" };
    let repeats = match rounds {
        1 => format!("The last round of the loop at line {line} repeats"),
        _ => format!("The last {rounds} rounds of the loop at line {line} repeat"),
    };
    Line::Text(format!(
        "      {BOLD}{start}{repeats} with the same values, until the trace stops.{BOLD:#}"
    ))
}

fn returned(step: &Step) -> Option<String> {
    step.returned.as_ref().map(|value| format!("returns {value}"))
}

fn called_with(step: &Step) -> Option<String> {
    (!step.arguments.is_empty()).then(|| format!("(called with {})", step.arguments.join(", ")))
}

fn decided(decision: &Decision) -> String {
    match &decision.with_values {
        Some(test) => {
            let text = clip(&test.text, MAX_VALUES_WIDTH);
            format!("{text} is {}{}", decision.is_true, variables_of(test))
        }
        None => format!("it is {}", decision.is_true),
    }
}

fn variables_of(test: &Filled) -> String {
    match &test.variables[..] {
        [] => String::new(),
        variables => format!(" ({})", clip(&variables.join(", "), MAX_VALUES_WIDTH)),
    }
}

fn constant(own: &Constant) -> Line {
    let result = match own.tests {
        1 => "false in its only test".into(),
        tests => format!("never {} in {}", !own.is_true, plural(tests, "test")),
    };
    let example = own.example.as_ref().map_or(String::new(), |test| {
        format!(", as in {}{}", clip(&test.text, MAX_VALUES_WIDTH), variables_of(test))
    });
    Line::Code(own.line, printable(&clip(&own.text, MAX_CODE_LENGTH)), result + &example)
}

fn numbered(lines: &[usize]) -> String {
    let numbers = Vec::from_iter(lines.iter().map(ToString::to_string));
    format!("{} {}", if lines.len() == 1 { "line" } else { "lines" }, abridge(&numbers, ", ", 24))
}
