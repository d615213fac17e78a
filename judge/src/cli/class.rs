//! `judge run` with several files. They are other people's, so nothing is recorded.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::args::Run;
use super::attempt;
use super::output::{self, Exit, Progress};
use super::results::Results;
use super::source::Source;
use crate::case::{Case, store};
use crate::judging::{self, Judgement, RandomTesting};
use crate::language::Language;
use crate::problem::Problem;
use crate::text::show_path;
use crate::{cores, view};

pub fn run(problem: &'static Problem, args: &Run, results: &mut Results) -> Result<()> {
    ensure!(!args.watch, "--watch takes one file");
    let cases = results.admit(super::run::load(problem, args))?;
    let mut files = Vec::new();
    for given in args.files.iter().map(|given| attempt::find(problem, given)) {
        let found = if given.is_dir() { solutions_in(&given) } else { vec![given.clone()] };
        if found.is_empty() {
            results.fail(&anyhow::anyhow!("{} holds no solution", show_path(&given)));
        }
        files.extend(found);
    }

    let progress = Progress::new();
    let outcomes = cores::map(files.iter().zip(1..), |(file, number)| {
        progress.show(&format!("judging file {number} of {}", files.len()));
        judge(&Source::read(problem, file, &args.judging)?, &cases, args)
    });
    drop(progress);

    let mut judgements = Vec::new();
    for (file, outcome) in files.iter().zip(outcomes) {
        let (judgement, warnings) = outcome.unwrap_or_else(|error| {
            results.fail(&error);
            let not_judged = Some(format!("{error:#}"));
            (Judgement { not_judged, ..Judgement::empty(problem, &show_path(file)) }, Vec::new())
        });
        results.warn(warnings);
        results.raise_exit_code(if judgement.verdict().is_failure() {
            Exit::NotAccepted
        } else {
            Exit::Done
        });
        results.conclude(&judgement, Vec::new())?;
        judgements.push(judgement);
    }
    if results.json.is_some() || judgements.is_empty() {
        return Ok(());
    }
    output::say(&view::class::rows(&judgements))
}

fn judge(source: &Source, cases: &[Case], args: &Run) -> Result<(Judgement, Vec<String>)> {
    let (built, warnings) = source.build()?;
    let mut submission = match built {
        Ok(submission) => submission,
        Err(judgement) => return Ok((judgement, warnings)),
    };
    let random_testing = args.cases.is_none().then(|| RandomTesting::standard(source.problem));
    let mut judgement = judging::judge(&mut submission, cases, random_testing)?;
    judgement.diagnose(&mut submission)?;
    Ok((judgement, warnings))
}

/// Each person may have a folder of their own.
fn solutions_in(folder: &Path) -> Vec<PathBuf> {
    let within = |entry: PathBuf| {
        let name = entry.file_name().unwrap_or_default().to_string_lossy();
        if name.starts_with('.') || ["target", "node_modules", "venv"].contains(&&*name) {
            Vec::new()
        } else if entry.is_dir() && !entry.is_symlink() {
            solutions_in(&entry)
        } else {
            let is_code =
                Language::claiming(&entry).is_some() || Language::unsupported(&entry).is_some();
            Vec::from_iter(is_code.then_some(entry))
        }
    };
    store::entries(folder).into_iter().flatten().flat_map(within).collect()
}
