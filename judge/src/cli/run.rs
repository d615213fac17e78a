//! `judge run`.

use anyhow::{Result, ensure};
use judge_core::judging::{RandomTesting, Verdict};
use judge_core::problem::Problem;
use judge_core::report;
use judge_core::report::command::{Suggestion, command};

use super::args::Run;
use super::full_run::{self, Extent, Listener};
use super::output::Exit;
use super::practice::{self, record_run};
use super::results::Results;
use super::source::Source;
use super::target::{self, Target, Wanted};
use super::{class, stress, suggest, watch};
use crate::case_files::folders;
use crate::catalog;
use crate::evaluation::Evaluation;
use crate::language::Language;
use crate::practice::recognise;
use crate::practice::record::Scope;
use crate::shipped;

pub fn run(args: &Run) -> Result<Exit> {
    // With no problem before them, all the arguments are files.
    if let Some(first) = &args.problem
        && !args.files.is_empty()
        && first.exists()
        && catalog::find(&first.to_string_lossy()).is_err()
        && Language::claiming(first).is_some()
    {
        let files = [std::slice::from_ref(first), &args.files].concat();
        return Results::of(&args.judging, |results| {
            class::run(Wanted::AsTheFileSays, &files, args, results)
        });
    }
    let Target { problem, file } =
        match target::find(args.problem.as_deref(), args.files.first().map(AsRef::as_ref)) {
            Ok(target) => target,
            Err(error) => return Results::of(&args.judging, |_| Err(error)),
        };
    match file {
        Some(file) if args.files.len() > 1 || file.is_dir() => {
            let files = if args.files.is_empty() { &[file][..] } else { &args.files };
            Results::of(&args.judging, |results| class::run(problem, files, args, results))
        }
        Some(file) => {
            watch::on_every_save_if(args.watch, problem, &file, &args.judging, |results| {
                let source = results.read(problem, &file, &args.judging)?;
                source.map_or(Ok(()), |source| run_file(&source, args, results))
            })
        }
        None => Results::of(&args.judging, |results| run_shipped(problem.listed(), args, results)),
    }
}

fn run_shipped(problem: Option<&'static Problem>, args: &Run, results: &mut Results) -> Result<()> {
    ensure!(!args.watch, "--watch needs a file to watch");
    ensure!(args.judging.against.is_none(), "--against needs your own file too");
    for shipped in shipped::chosen(problem)? {
        let cases = results.admit(match &args.cases {
            Some(path) => folders::at(shipped.problem, path),
            None => folders::all(shipped.problem),
        })?;
        if let Some(problem) = problem {
            results.say(&format!(
                "These are the model answers to {}, and not your code.",
                problem.id
            ))?;
        }
        for mut submission in shipped.submissions()? {
            submission.limits = args.judging.limits(submission.limits);
            submission.large_input_time =
                args.judging.time_limit.unwrap_or(submission.large_input_time);
            results.cases_passed = None;
            // The study list stores few cases, and makes the others.
            let is_generated = shipped.problem.is_in_study_list() && args.cases.is_none();
            let random_testing =
                is_generated.then(|| RandomTesting::standard(shipped.problem)).flatten();
            let judged =
                Evaluation::of(shipped.problem, submission).judge(&cases, random_testing)?;
            let judgement = full_run::finish(judged, results)?.judgement;
            results.conclude(&judgement, report::body(&judgement, ""), Vec::new())?;
            results.suggest_the_search(&judgement)?;
        }
    }
    if let Some(problem) = problem {
        results.suggest(Suggestion::new(
            "\nFor your own attempt",
            practice::judge_latest(problem, None),
        ))?;
    } else if results.exit == Exit::Done {
        results.suggest(Suggestion::new("\nTo try one yourself", command(&["next"])))?;
    }
    Ok(())
}

fn run_file(source: &Source, args: &Run, results: &mut Results) -> Result<()> {
    results.warn(Vec::from_iter(practice::newer_attempt_warning(source)));
    let read_cases = || source.cases(args.cases.as_deref());
    let Evaluation { judgement, time_to_verdict, .. } =
        full_run::run(source, read_cases, args.extent(), results)?;
    results.report(source, &judgement)?;

    // `--watch` judges the empty attempt at once, and that is not a try at the problem.
    let is_empty = judgement.is_empty_attempt() && source.problem.listing.is_some();
    let has_every_case =
        args.extent() == Extent::WithGeneratedInputs && results.exit != Exit::CouldNotJudge;
    let scope = if has_every_case && !is_empty { Scope::Full } else { Scope::Part };
    record_run(source, &judgement, scope, results);
    if is_empty {
        return Ok(());
    }

    let suggestions = match judgement.verdict() {
        Verdict::Accepted if has_every_case => suggest::after_passing(source),
        Verdict::Accepted | Verdict::Skipped => Vec::new(),
        _ => match another_problem(source) {
            Some(suggestion) => vec![suggestion],
            None => suggest::after_failure(source, &judgement),
        },
    };
    let to_save = stress::offer_to_save(source, &judgement, time_to_verdict);
    suggestions.into_iter().chain(to_save).try_for_each(|own| results.suggest(own))
}

/// Three problems have a method with the same name.
fn another_problem(source: &Source) -> Option<Suggestion> {
    source.problem.lesson?;
    let other = recognise::meant_instead(source.problem, source.file.path, source.text())?;
    Some(Suggestion::new(
        format!(
            "  Your file has the signature of {} {}. If it is for that problem",
            other.id, other.title
        ),
        command(&["run", other.id, source.label()]),
    ))
}
