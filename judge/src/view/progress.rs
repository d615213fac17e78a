//! A summary of the practice record.

use anyhow::Result;
use judge_core::case::write::terminal_safe;
use judge_core::problem::PROBLEMS;
use judge_core::report::BOLD;
use judge_core::text::{clip, plural, printable};
use serde_json::json;

use super::table::table;
use crate::practice::plan::{self, DAY, ProblemProgress, Status};
use crate::practice::record::Entry;

const MISTAKES_SHOWN: usize = 3;

pub fn screen(record: &[Entry], now: u64) -> String {
    let mut rows =
        vec![["PROBLEM", "TITLE", "STATUS", "RUNS", "SOLVED", "REDO"].map(String::from).to_vec()];
    for progress in ProblemProgress::of_all(record) {
        let status = match progress.status() {
            Status::New => "new",
            Status::Tried => "tried",
            Status::Solved => "solved",
        };
        rows.push(vec![
            progress.problem.id.into(),
            progress.problem.title.into(),
            status.into(),
            if progress.runs.is_empty() { String::new() } else { progress.runs.len().to_string() },
            progress.last_solved.map_or(String::new(), |time| ago(time, now)),
            progress.due.map_or(String::new(), |time| from_now(time, now)),
        ]);
    }
    let mut text = table(&rows, 6);
    let mistakes = plan::mistakes(record);
    if !mistakes.is_empty() {
        text += &format!("\n\n{BOLD}Your most common mistakes{BOLD:#}");
    }
    for mistake in mistakes.iter().take(MISTAKES_SHOWN) {
        let how_often = match mistake.attempts {
            1 => "once".into(),
            attempts => format!("in {attempts} attempts"),
        };
        text += &format!("\n  {}, {how_often}", printable(&clip(mistake.pitfall, 40)));
        let known = PROBLEMS
            .iter()
            .flat_map(|problem| problem.pitfalls())
            .find(|known| known.id == mistake.pitfall);
        text.extend(known.map(|pitfall| format!(": {}.", pitfall.cause)));
    }
    text
}

pub fn json(record: &[Entry]) -> Result<String> {
    let problem = |progress: &ProblemProgress| {
        json!({
            "problem": progress.problem.id,
            "status": progress.status(),
            "runs": progress.runs.len(),
            "last_solved": progress.last_solved,
            "due": progress.due,
        })
    };
    let problems: Vec<_> = ProblemProgress::of_all(record).iter().map(problem).collect();
    let report = json!({ "problems": problems, "mistakes": plan::mistakes(record) });
    Ok(terminal_safe(&serde_json::to_string_pretty(&report)?))
}

pub fn ago(time: u64, now: u64) -> String {
    match now.saturating_sub(time) / DAY {
        0 => "today".into(),
        days => format!("{} ago", plural(days as usize, "day")),
    }
}

pub fn from_now(time: u64, now: u64) -> String {
    match time.saturating_sub(now).div_ceil(DAY) {
        0 => "now".into(),
        days => format!("in {}", plural(days as usize, "day")),
    }
}
