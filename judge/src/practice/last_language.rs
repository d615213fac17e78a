//! The language that the person used last: in a judged run, or with `new --lang`.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;

use super::record;
use crate::language::rust::RUST;
use crate::language::{LANGUAGES, Language};

/// A line in the record would count as a run, so the choice has its own small file. It holds the
/// language, and the number of runs that the record had at that time.
fn location() -> Result<PathBuf> {
    record::beside(".language")
}

pub fn remember(language: &Language) -> Result<()> {
    let (path, runs) = (location()?, record::read()?.0.len());
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    Ok(fs::write(path, format!("{} {runs}", language.name))?)
}

pub fn read() -> &'static Language {
    let runs = record::read().map_or(Vec::new(), |(runs, _)| runs);
    let choice = location().ok().and_then(|path| fs::read_to_string(path).ok()).unwrap_or_default();
    let is_newer_than_the_runs =
        |language: &&Language| choice == format!("{} {}", language.name, runs.len());
    let chosen = LANGUAGES.iter().copied().find(is_newer_than_the_runs);
    chosen.or(runs.last().map(|run| Language::of(&run.file))).unwrap_or(&RUST)
}
