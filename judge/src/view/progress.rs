//! A summary of the practice record.

use anyhow::Result;
use judge_core::case::write::terminal_safe;
use judge_core::problem::PROBLEMS;
use judge_core::report::BOLD;
use judge_core::text::{clip, plural, printable};
use serde_json::json;

use super::table::table;
use crate::catalog;
use crate::practice::plan::{self, DAY, ProblemProgress, Status};
use crate::practice::record::Entry;

const MISTAKES_SHOWN: usize = 3;
/// The table of problems has at most this many rows.
const MAX_PROBLEMS_SHOWN: usize = 6;
/// If fewer problems than this are unfinished or due, it also has those that are due next.
const MIN_PROBLEMS_SHOWN: usize = 3;

pub fn screen(record: &[Entry], now: u64) -> String {
    let all = ProblemProgress::of_all(record);
    let parts = [Some(topics(&all, now)), problems(&all, now), mistakes(record)];
    Vec::from_iter(parts.into_iter().flatten()).join("\n\n")
}

fn topics(all: &[ProblemProgress], now: u64) -> String {
    let row = |topic: &str| {
        let own = Vec::from_iter(all.iter().filter(|own| catalog::topic(own.problem) == topic));
        let solved = own.iter().filter(|own| own.status() == Status::Solved).count();
        let due = own.iter().filter(|own| own.is_due(now)).count();
        let due = if due == 0 { String::new() } else { due.to_string() };
        vec![topic.into(), format!("{solved} of {}", own.len()), due]
    };
    let heading = ["TOPIC", "SOLVED", "DUE"].map(String::from).to_vec();
    table(&Vec::from_iter([heading].into_iter().chain(catalog::topics().map(row))), 1)
}

/// What is unfinished comes first, and then what is due soonest.
fn problems(all: &[ProblemProgress], now: u64) -> Option<String> {
    let mut begun = Vec::from_iter(all.iter().filter(|own| own.status() != Status::New));
    begun.sort_by_key(|own| own.due);
    let waiting = begun.iter().filter(|own| own.due.is_none() || own.is_due(now)).count();
    begun.truncate(waiting.clamp(MIN_PROBLEMS_SHOWN, MAX_PROBLEMS_SHOWN));
    if begun.is_empty() {
        return None;
    }
    let row = |progress: &&ProblemProgress| {
        vec![
            progress.problem.id.into(),
            clip(progress.problem.title, 32),
            if progress.status() == Status::Solved { "solved" } else { "tried" }.into(),
            progress.runs.len().to_string(),
            progress.last_solved.map_or(String::new(), |time| ago(time, now)),
            progress.due.map_or(String::new(), |time| from_now(time, now)),
        ]
    };
    let heading =
        ["PROBLEM", "TITLE", "STATUS", "RUNS", "SOLVED", "REDO"].map(String::from).to_vec();
    let mut text = table(&Vec::from_iter([heading].into_iter().chain(begun.iter().map(row))), 6);
    if waiting > begun.len() {
        text += &format!("\n… and {} more", waiting - begun.len());
    }
    Some(text)
}

fn mistakes(record: &[Entry]) -> Option<String> {
    let mistakes = plan::mistakes(record);
    if mistakes.is_empty() {
        return None;
    }
    let mut text = format!("{BOLD}Your most common mistakes{BOLD:#}");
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
    Some(text)
}

pub fn json(record: &[Entry]) -> Result<String> {
    let problem = |progress: &ProblemProgress| {
        json!({
            "problem": progress.problem.id,
            "topic": catalog::topic(progress.problem),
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
