//! `judge run` with several files. They are other people's, so nothing is recorded.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use judge_core::case::{Case, Cases, store};
use judge_core::judging::Judgement;
use judge_core::model::Shape;
use judge_core::problem::{Leniency, Problem, Signature};
use judge_core::text::show_path;
use rayon::prelude::*;

use super::args::Run;
use super::attempt;
use super::output::{self, Exit, Progress};
use super::results::Results;
use super::source::{Reading, Source};
use crate::case_files::folders;
use crate::evaluation::Evaluation;
use crate::language::{Job, Language, Purpose, ensure_not_refused};
use crate::view;

/// Stands for the problem of a file that does not say what it is.
static UNREAD: Problem = Problem::from_file(
    Signature::new("", &[], Shape::Json),
    Leniency { any_order: false, any_valid_answer: false },
);

/// With no problem, each file has its own examples.
pub fn run(
    problem: Option<&'static Problem>,
    given: &[PathBuf],
    args: &Run,
    results: &mut Results,
) -> Result<()> {
    ensure!(!args.watch, "--watch takes one file");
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
        judge(problem, file, cases.as_deref(), args)
            .map(|judged| (judged.judgement, judged.warnings))
    };
    let outcomes: Vec<_> = files.par_iter().enumerate().map(judge_one).collect();
    drop(progress);

    let mut judgements = Vec::new();
    for (file, outcome) in files.iter().zip(outcomes) {
        let (judgement, warnings) = outcome.unwrap_or_else(|error| {
            results.fail(&error);
            let not_judged = Some(format!("{error:#}"));
            (
                Judgement {
                    not_judged,
                    ..Judgement::empty(problem.unwrap_or(&UNREAD), &show_path(file))
                },
                Vec::new(),
            )
        });
        results.warn(warnings);
        results.raise_exit_code(Exit::of(&judgement));
        results.conclude(&judgement, Vec::new())?;
        judgements.push(judgement);
    }
    if results.json.is_some() || judgements.is_empty() {
        return Ok(());
    }
    output::say(&view::class::rows(&judgements))
}

fn judge(
    problem: Option<&'static Problem>,
    file: &Path,
    cases: Option<&[Case]>,
    args: &Run,
) -> Result<Evaluation> {
    // Reading a named pipe would wait for ever.
    ensure!(file.is_file() || !file.exists(), "{}: this is not a regular file", show_path(file));
    let source = match Source::read_or_refuse(problem, file, &args.judging, Purpose::JudgeConfined)?
    {
        Reading::Read(source) => source,
        Reading::Refused(build) => return Ok(*build),
    };
    let own = if cases.is_none() { source.cases(args.cases.as_deref()) } else { Cases::default() };
    ensure!(own.errors.is_empty(), "{}", own.errors.join("\n"));
    let cases = cases.unwrap_or(&own.good);
    let job =
        Job { purpose: Purpose::JudgeConfined, on_long_call: |_| {}, ..source.job_for(cases) };
    let random_testing = if args.cases.is_none() { source.random_testing() } else { None };
    let judged = source.judge(source.build(&job)?, cases, random_testing)?;
    ensure_not_refused(&job, &judged.judgement)?;
    judged.diagnose()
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
