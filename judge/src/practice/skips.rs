//! The advice that the person has set aside with `next --skip`.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use judge_core::problem::Problem;
use judge_core::text::{self, show_path};

use super::record::{self, Entry};

pub struct Skip {
    pub problem: String,
    /// How many runs that problem had then. A later run takes it up again.
    pub runs: usize,
    pub time: u64,
}

/// A line in the record would count as a run, so these have a file of their own.
fn location() -> Result<PathBuf> {
    record::beside(".skipped")
}

pub fn add(problem: &Problem, record: &[Entry], now: u64) -> Result<()> {
    let (path, runs) = (location()?, record.iter().filter(|run| run.problem == problem.id).count());
    let write = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = File::options().append(true).create(true).open(&path)?;
        file.write_all(format!("{} {runs} {now}\n", problem.id).as_bytes())
    };
    write().with_context(|| format!("cannot write {}", show_path(&path)))
}

/// A line that cannot be read only brings its advice back.
pub fn read() -> Vec<Skip> {
    let contents =
        location().and_then(|path| text::read_file(&path)).map_or(String::new(), |own| own.text);
    let skip = |line: &str| {
        let [problem, runs, time] = Vec::from_iter(line.split_whitespace())[..] else {
            return None;
        };
        Some(Skip { problem: problem.into(), runs: runs.parse().ok()?, time: time.parse().ok()? })
    };
    contents.lines().filter_map(skip).collect()
}
