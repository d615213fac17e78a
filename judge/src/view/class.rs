//! The results of several files, with a row for each.

use judge_core::judging::{Judgement, Verdict};
use judge_core::report;
use judge_core::text::{clip, printable};

use super::table::table;
use crate::evaluation::Unread;
use crate::traps::Finding;

const MAX_CAUSE_WIDTH: usize = 70;

pub type Row = Vec<String>;

pub fn rows(rows: Vec<Row>) -> String {
    let heading = ["FILE", "VERDICT", "PASSED", "CAUSE"].map(String::from).to_vec();
    table(&[vec![heading], rows].concat(), 4)
}

pub fn judged(judgement: &Judgement, traps: &[Finding]) -> Row {
    let cases = match judgement.cases.iter().filter(|own| own.counts).count() {
        0 => "-".into(),
        all => format!("{} of {all}", judgement.count(Verdict::Accepted)),
    };
    let cause = match (judgement.pitfall(), traps.first()) {
        (Some(pitfall), _) => pitfall.id.into(),
        (None, Some(trap)) => format!("check line {}: {}", trap.line, trap.id),
        (None, None) => main_line(judgement.reason().unwrap_or_default()),
    };
    vec![judgement.solution.clone(), report::verdict_word(judgement), cases, cause]
}

pub fn unread(file: &Unread) -> Row {
    vec![file.solution.clone(), file.verdict.to_string(), "-".into(), main_line(&file.reason)]
}

fn main_line(reason: &str) -> String {
    let error = reason.lines().find(|line| line.to_lowercase().contains("error"));
    printable(&clip(error.or(reason.lines().next()).unwrap_or_default(), MAX_CAUSE_WIDTH))
}
