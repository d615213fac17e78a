//! What the search for an edit found.

use similar::TextDiff;

use crate::locate::{Findings, Variant};
use crate::report::{BAD, BOLD, FAINT, GOOD};
use crate::text::{clip, plural, printable};

const CONTEXT: usize = 2;
const WIDEST_LINE: usize = 160;

pub fn patch(label: &str, source: &str, suspect: &Variant) -> String {
    TextDiff::from_lines(source, &suspect.source).unified_diff().header(label, label).to_string()
}

/// The lines alone, so that the person can still find the bug, or else the edits.
pub fn suspects(label: &str, source: &str, findings: &Findings, shows_edits: bool) -> String {
    let one = |(at, suspect): (usize, &Variant)| {
        let opening = if at == 0 { "Look at" } else { "Or at" };
        let lines = match shows_edits {
            true => patch(label, source, suspect).lines().map(of_patch).collect(),
            false => in_context(source, suspect.line),
        };
        format!(
            "\n{BOLD}{opening} line {} of {label}.{BOLD:#} One small edit there makes it right.\n\n{lines}",
            suspect.line
        )
    };
    findings.suspects.iter().enumerate().map(one).collect()
}

pub fn nothing(findings: &Findings) -> String {
    let tried = plural(findings.tried, "edit");
    match (findings.partly_fixed, findings.is_unsure, findings.is_stopped_early) {
        (_, true, _) => {
            "Small edits on many different lines would each mend this, so none is blamed.".into()
        }
        (Some(line), ..) => format!(
            "There are two mistakes. One small edit to line {line} mends this failure, but the file is also too slow."
        ),
        (.., true) => format!(
            "The search was cut short at its limits. Of {tried} tried, none was found to mend this."
        ),
        _ => format!(
            "No single small edit mends this: {tried} were tried. There may be two mistakes, a missing step, or a flaw in the approach."
        ),
    }
}

fn in_context(source: &str, line: usize) -> String {
    let near = source.lines().zip(1_usize..).filter(|(_, number)| number.abs_diff(line) <= CONTEXT);
    let show = |(text, number)| {
        let (style, mark) = if number == line { (BOLD, '>') } else { (FAINT, ' ') };
        format!("{style}{mark} {number:>4} | {}{style:#}\n", printable(&clip(text, WIDEST_LINE)))
    };
    near.map(show).collect()
}

fn of_patch(line: &str) -> String {
    let style = match line.as_bytes() {
        [b'-', b'-', b'-', ..] | [b'+', b'+', b'+', ..] | [b'@', ..] => FAINT,
        [b'-', ..] => BAD,
        [b'+', ..] => GOOD,
        _ => anstyle::Style::new(),
    };
    format!("{style}{}{style:#}\n", printable(line))
}
