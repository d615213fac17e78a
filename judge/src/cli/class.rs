//! `judge run` with several files. They are other people's, so nothing is recorded.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use judge_core::case::{Case, Cases, store};
use judge_core::judging::{Judgement, Verdict};
use judge_core::text::show_path;
use rayon::prelude::*;

use super::args::Run;
use super::attempt;
use super::full_run::{self, Listener};
use super::output::{self, Exit, Progress};
use super::results::{Results, traps_of};
use super::source::{File, Reading};
use super::target::Wanted;
use crate::case_files::folders;
use crate::evaluation::Unread;
use crate::language::{Language, Purpose};
use crate::traps::Finding;
use crate::view;

enum Outcome {
    Judged(Box<Judgement>, Vec<Finding>),
    Unread(Unread),
}

/// Files are judged side by side, so what each has to say waits for its turn.
#[derive(Default)]
struct Warnings(Vec<String>);

impl Listener for Warnings {
    fn report_problems(&mut self, cases: &Cases) {
        self.0.extend_from_slice(&cases.warnings);
    }

    fn announce(&mut self, _: &Judgement) -> Result<()> {
        Ok(())
    }
}

/// With no problem, each file has its own examples.
pub fn run(wanted: Wanted, given: &[PathBuf], args: &Run, results: &mut Results) -> Result<()> {
    ensure!(!args.watch, "--watch takes one file");
    let problem = wanted.listed();
    let load = |problem| {
        args.cases.as_ref().map_or_else(|| folders::all(problem), |path| folders::at(problem, path))
    };
    let cases = problem.map(|problem| results.admit(load(problem))).transpose()?;
    let mut files = Vec::new();
    for given in
        given.iter().map(|own| problem.map_or(own.clone(), |problem| attempt::find(problem, own)))
    {
        let found = if given.is_dir() { solutions_in(&given) } else { vec![given.clone()] };
        if found.is_empty() {
            results.fail(&anyhow::anyhow!("{} holds no solution", show_path(&given)));
        }
        files.extend(found);
    }

    let progress = Progress::new();
    let judge_one = |(at, file): (usize, &PathBuf)| {
        progress.show(&format!("judging file {} of {}", at + 1, files.len()));
        let mut warnings = Warnings::default();
        (judge(wanted, file, cases.as_deref(), args, &mut warnings), warnings)
    };
    let outcomes: Vec<_> = files.par_iter().enumerate().map(judge_one).collect();
    drop(progress);

    let mut rows = Vec::new();
    for (file, (outcome, Warnings(warnings))) in files.iter().zip(outcomes) {
        let outcome = outcome.unwrap_or_else(|error| {
            results.fail(&error);
            Outcome::Unread(Unread {
                problem: problem.map_or("", |problem| problem.id),
                solution: show_path(file),
                verdict: Verdict::Skipped,
                reason: format!("{error:#}"),
            })
        });
        results.warn(warnings);
        match outcome {
            Outcome::Judged(judgement, traps) => {
                rows.push(view::class::judged(&judgement, &traps));
                results.raise_exit_code(Exit::of(&judgement));
                if let Some(report) = &mut results.json {
                    report.add(&judgement, traps)?;
                }
            }
            Outcome::Unread(unread) => {
                rows.push(view::class::unread(&unread));
                results.add_unread(&unread);
            }
        }
    }
    if results.json.is_some() || rows.is_empty() {
        return Ok(());
    }
    output::say(&view::class::rows(rows))
}

/// `shared` are the cases of the problem, if all the files are for one.
fn judge(
    wanted: Wanted,
    file: &Path,
    shared: Option<&[Case]>,
    args: &Run,
    warnings: &mut Warnings,
) -> Result<Outcome> {
    // Reading a named pipe would wait for ever.
    ensure!(file.is_file() || !file.exists(), "{}: this is not a regular file", show_path(file));
    let source =
        match File::read(file, &args.judging, Purpose::JudgeConfined)?.into_source(wanted)? {
            Reading::Read(source) => source,
            Reading::Refused(unread) => return Ok(Outcome::Unread(unread)),
        };
    let read_cases = || match shared {
        Some(shared) if args.cases.is_some() => Cases { good: shared.into(), ..Cases::default() },
        Some(shared) => source.with_own_examples(Cases { good: shared.into(), ..Cases::default() }),
        None => source.cases(args.cases.as_deref()),
    };
    let judgement = full_run::run(&source, read_cases, args.extent(), warnings)?.judgement;
    let traps = traps_of(&source, &judgement);
    Ok(Outcome::Judged(judgement.into(), traps))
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
