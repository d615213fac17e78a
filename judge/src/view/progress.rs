//! The practice record, summed up.

use anyhow::Result;
use serde_json::json;

use super::table::table;
use crate::intake::write::terminal_safe;
use crate::practice::plan::{self, DAY, Standing, Status};
use crate::practice::record::Entry;
use crate::problem::PROBLEMS;
use crate::report::BOLD;
use crate::text::{clip, plural, printable};

const MISTAKES_SHOWN: usize = 3;

pub fn screen(record: &[Entry], now: u64) -> String {
    let mut rows =
        vec![["PROBLEM", "TITLE", "STATUS", "RUNS", "SOLVED", "REDO"].map(String::from).to_vec()];
    for standing in Standing::of_all(record) {
        let status = match standing.status() {
            Status::New => "new",
            Status::Tried => "tried",
            Status::Solved => "solved",
        };
        rows.push(vec![
            standing.problem.id.into(),
            standing.problem.title.into(),
            status.into(),
            if standing.runs.is_empty() { String::new() } else { standing.runs.len().to_string() },
            standing.last_solved.map_or(String::new(), |time| ago(time, now)),
            standing.due.map_or(String::new(), |time| from_now(time, now)),
        ]);
    }
    let mut text = table(&rows, 6);
    let mistakes = plan::mistakes(record);
    if !mistakes.is_empty() {
        text += &format!("\n\n{BOLD}Your commonest mistakes{BOLD:#}");
    }
    for mistake in mistakes.iter().take(MISTAKES_SHOWN) {
        let (runs, attempts) = (plural(mistake.runs, "run"), plural(mistake.attempts, "attempt"));
        text += &format!("\n  {}, in {runs} of {attempts}", printable(&clip(mistake.pitfall, 40)));
        let known = PROBLEMS
            .iter()
            .flat_map(|problem| problem.pitfalls)
            .find(|known| known.id == mistake.pitfall);
        text.extend(known.map(|pitfall| format!(": {}.", pitfall.cause)));
    }
    text
}

pub fn json(record: &[Entry]) -> Result<String> {
    let problem = |standing: &Standing| {
        json!({
            "problem": standing.problem.id,
            "status": standing.status(),
            "runs": standing.runs.len(),
            "last_solved": standing.last_solved,
            "due": standing.due,
        })
    };
    let problems: Vec<_> = Standing::of_all(record).iter().map(problem).collect();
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
