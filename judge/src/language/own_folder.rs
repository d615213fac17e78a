//! The temporary folder of a confined worker, and failures that come from being kept inside it.

use std::fs;
use std::path::{Component, Path};

use anyhow::{Result, bail};
use judge_core::judging::Judgement;
use judge_core::report::command::command;
use judge_core::runner::confinement::{self, Protection};
use judge_core::text::clip;
use tempfile::TempDir;

use super::Job;
use super::system_access::first_unprotected;
use crate::regex::pattern;
use crate::syntax::Syntax;
use crate::syntax::grammar::Kind;
use crate::toolchain::cache::Cache;

const MAX_COPIED_BYTES: u64 = 16 << 20;
/// How the runtimes say that the system has refused something.
const REFUSAL: &str =
    "(?i)permission ?denied|AccessDenied|operation not permitted|cross-device link";
/// How code fails that goes on with a file which it could not open.
const MISSING_VALUE: &str =
    "(?i)SEGV|null|(nil|bad) pointer|NoneType|NameError|undefined|initialization";

/// A solution may read a file such as `words.txt` from the current folder. The worker starts in the
/// new folder, so that gets a copy of each file that the source names.
pub fn for_source(syntax: &Syntax) -> Result<TempDir> {
    let folder = Cache::open()?.scratch()?;
    let mut bytes_left = MAX_COPIED_BYTES;
    for file in literals_as_paths(syntax) {
        let is_below_here =
            file.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
        let copy = folder.path().join(file);
        if is_below_here
            && let Ok(about) = file.metadata()
            && about.is_file()
            && about.len() <= bytes_left
            && !copy.exists()
        {
            bytes_left -= about.len();
            fs::create_dir_all(copy.parent().unwrap_or(folder.path()))?;
            // If the person cannot read it, their solution cannot either.
            let _ = fs::copy(file, copy);
        }
    }
    Ok(folder)
}

fn literals_as_paths<'a>(syntax: &Syntax<'a>) -> Vec<&'a Path> {
    let path = |literal| Path::new(syntax.text(literal).trim_matches(['"', '\'', '`']));
    syntax.find(Kind::Text).into_iter().map(path).collect()
}

/// Fails if the confinement may be the reason why this file failed. That is then no verdict.
pub fn ensure_not_refused(job: &Job, judgement: &Judgement) -> Result<()> {
    let protection = confinement::protection();
    let (reason, printed) = match (judgement.failure(), &judgement.compile_error) {
        _ if protection == Protection::Nothing => return Ok(()),
        (Some(failure), _) => (
            failure.result.reason.as_deref().unwrap_or_default(),
            String::from_utf8_lossy(&failure.result.call.printed.head),
        ),
        // Python and JavaScript run a file's top level while they load it.
        (None, Some(error)) => (error.as_str(), "".into()),
        (None, None) => return Ok(()),
    };
    let has_crashed = judgement.failure().is_some_and(|failure| failure.has_crashed());
    let refusal = reason.lines().chain(printed.lines()).find(|own| pattern(REFUSAL).is_match(own));
    let evidence = match refusal {
        Some(line) => line,
        None if has_crashed && pattern(MISSING_VALUE).is_match(reason) && names_outside(job) => {
            reason
        }
        None => return Ok(()),
    };
    // These words may also be part of an ordinary answer.
    if !has_crashed && first_unprotected(job.language, job.source, Protection::Nothing).is_none() {
        return Ok(());
    }
    let network = if protection.covers_network() { ", and cannot use the network" } else { "" };
    let problem = judgement.problem.listing.is_some().then_some(judgement.problem.id);
    bail!(
        "{} was not judged, because it may have failed only by being confined. A file of a class \
         can write only in its own temporary folder{network}.\n    {}\n\
         If you trust the file, judge it alone: {}",
        job.label,
        clip(evidence.trim(), 300),
        command(&[&["run"], problem.as_slice(), &[job.label]].concat())
    )
}

/// Whether the source uses files, and names one in a real folder that is not below its own.
fn names_outside(job: &Job) -> bool {
    let is_outside = |file: &&Path| {
        (file.is_absolute() || file.starts_with(".."))
            && !file.starts_with("/dev")
            && file.parent().is_some_and(Path::is_dir)
    };
    first_unprotected(job.language, job.source, Protection::Nothing).is_some()
        && literals_as_paths(&job.language.parse(job.source)).iter().any(is_outside)
}
