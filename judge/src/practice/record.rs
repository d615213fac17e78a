//! The practice record: a file with one line of JSON for each judged run. Lines are only ever
//! added.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{self, Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use etcetera::BaseStrategy;
use judge_core::judging::Verdict;
use judge_core::problem::Problem;
use judge_core::problem::pitfall::Pitfall;
use judge_core::text::{self, plural, show_path, variable};
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct Entry {
    version: u32,
    /// Seconds since 1970.
    pub time: u64,
    pub problem: String,
    pub file: PathBuf,
    pub scope: Scope,
    pub verdict: Verdict,
    pub pitfall: Option<String>,
    /// The checksum of the source. Older lines have none.
    sum: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scope {
    /// Every case and the generated inputs: the only kind of run that can solve a problem.
    Full,
    Part,
}

impl Entry {
    pub fn now(
        problem: &Problem,
        file: &Path,
        scope: Scope,
        verdict: Verdict,
        pitfall: Option<&Pitfall>,
    ) -> Entry {
        let file =
            dunce::canonicalize(file).or_else(|_| path::absolute(file)).unwrap_or(file.into());
        Entry {
            version: VERSION,
            time: now(),
            problem: problem.id.into(),
            file: file.to_string_lossy().into_owned().into(),
            scope,
            verdict,
            pitfall: pitfall.map(|pitfall| pitfall.id.into()),
            sum: None,
        }
    }

    pub fn with_sum(self, sum: String) -> Entry {
        Entry { sum: Some(sum), ..self }
    }

    pub fn has_sum(&self, sum: &str) -> bool {
        self.sum.as_deref() == Some(sum)
    }

    pub fn has_source_of(&self, other: &Entry) -> bool {
        self.sum.as_ref().zip(other.sum.as_ref()).map_or(self.file == other.file, |(a, b)| a == b)
    }

    pub fn solves(&self) -> bool {
        self.scope == Scope::Full && self.verdict == Verdict::Accepted
    }
}

pub fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

/// A file next to the record, whose name is the record's with this ending.
pub(super) fn beside(ending: &str) -> Result<PathBuf> {
    let mut path = location()?.into_os_string();
    path.push(ending);
    Ok(path.into())
}

/// One write to a file that is open for appending, so two judges at once cannot mix their lines.
pub fn append(entry: &Entry) -> Result<()> {
    let path = location()?;
    let write = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = File::options().read(true).append(true).create(true).open(&path)?;
        let mut last = *b"\n";
        let _ = file.seek(SeekFrom::End(-1)).and_then(|_| file.read_exact(&mut last));
        // If the last line is incomplete, this entry must start on a new line.
        let fresh_line = if last == *b"\n" { "" } else { "\n" };
        file.write_all(format!("{fresh_line}{}\n", serde_json::to_string(entry)?).as_bytes())
    };
    write().with_context(|| {
        format!("cannot write {}; JUDGE_RECORD can name another file", show_path(&path))
    })
}

/// The entries in order of time, and a warning about any lines that were skipped.
pub fn read() -> Result<(Vec<Entry>, Option<String>)> {
    let path = location()?;
    let label = show_path(&path);
    ensure!(path.is_file() || !path.is_dir(), "{label}: this is a folder, not a file");
    let bytes = match fs::read(&path) {
        Err(error)
            if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) =>
        {
            Vec::new()
        }
        bytes => bytes.context(label.clone())?,
    };
    let (mut entries, mut unread) = (Vec::new(), Vec::new());
    for (line, number) in text::decode(&label, &bytes).text.lines().zip(1..) {
        match serde_json::from_str::<Entry>(line) {
            Ok(entry) if entry.version == VERSION => entries.push(entry),
            _ if line.trim().is_empty() => {}
            _ => unread.push(number),
        }
    }
    entries.sort_by_key(|entry| entry.time);
    let warning = unread.first().map(|first: &usize| {
        let lines = plural(unread.len(), "line");
        format!(
            "{label}: skipped {lines}, starting at line {first}. A line is skipped if it is incomplete, or was written by a newer judge"
        )
    });
    Ok((entries, warning))
}

fn location() -> Result<PathBuf> {
    if let Some(file) = variable("JUDGE_RECORD") {
        return Ok(path::absolute(file)?);
    }
    let base =
        etcetera::choose_base_strategy().context("there is no home folder: set JUDGE_RECORD")?;
    Ok(base.data_dir().join("ladder-judge").join("record.jsonl"))
}
