//! The report of a failure under `cargo test`.

use pretty_assertions::StrComparison;
use serde_json::Value;

use crate::judging::{CaseResult, Judgement};
use crate::model::value::items;
use crate::report;
use crate::text::printable;

const DIFF_LINES: usize = 3;

pub fn failure_report(judgement: &Judgement) -> String {
    let Some(diagnosis) = &judgement.diagnosis else { return report::headline(judgement, None) };
    if let Some(empty_attempt) = report::empty_attempt(judgement) {
        return empty_attempt;
    }
    let (verdict, problem) = (report::verdict(judgement), judgement.problem);
    let mut lines =
        vec![format!("{verdict}  {} {} · {}", problem.id, problem.title, judgement.solution)];
    lines.extend(report::body(judgement, ""));
    lines.extend(report::see_the_search(judgement).map(|own| own.to_string()));
    lines.extend(diff(&diagnosis.failure));
    lines.join("\n")
}

/// Two sets of ladders are hard to compare, so this shows a diff from the first ladder that
/// differs.
fn diff(failure: &CaseResult) -> Option<String> {
    let answer = failure.result.call.behaviour.answer().filter(|answer| answer[0].is_array())?;
    let lines = |answer: &Value| {
        let mut lines: Vec<String> =
            items(answer).iter().map(|part| printable(&report::value(part))).collect();
        lines.sort();
        lines
    };
    let (expected, got) = (lines(&failure.case.instance.expected), lines(answer));
    let alike = expected.iter().zip(&got).take_while(|(expected, got)| expected == got).count();
    let excerpt = |lines: &[String]| {
        lines[alike.saturating_sub(1)..lines.len().min(alike + DIFF_LINES)].join("\n")
    };
    let diff = StrComparison::new(&excerpt(&expected), &excerpt(&got)).to_string();
    Some(format!("\nLeft is expected, right is what it returned. {}", diff.trim_end()))
}
