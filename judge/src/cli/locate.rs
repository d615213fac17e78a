//! `judge locate`.

use std::time::Instant;

use anyhow::{Context, Result, ensure};
use judge_core::judging::Diagnosis;
use judge_core::report::command::{Suggestion, case_argument, command};
use judge_core::text;

use super::args::Locate;
use super::full_run::{self, Extent, Listener};
use super::output::{Exit, Progress};
use super::results::Results;
use super::source::Source;
use super::target::{self};
use crate::locate::{self, Findings, MAX_FILE_SIZE, Task};
use crate::view::json::Located;
use crate::view::locate as view;

pub fn locate(args: &Locate) -> Result<Exit> {
    Results::of(&args.judging, |results| {
        let (problem, file) = target::with_file("locate", &args.problem, args.file.as_deref())?;
        let Some(source) = results.read(problem, &file, &args.judging)? else { return Ok(()) };
        source.ensure_can_be_tested("locate")?;
        let outcome = locate_in(&source, args, results);
        if let Some(result) = results.last_json_result() {
            result.located.get_or_insert_default();
        }
        outcome
    })
}

fn locate_in(source: &Source, args: &Locate, results: &mut Results) -> Result<()> {
    let (started, limit) = (Instant::now(), text::bytes(MAX_FILE_SIZE));
    ensure!(
        source.text().len() <= MAX_FILE_SIZE,
        "{}: larger than locate's limit of {limit}",
        source.label()
    );
    let cases = source.cases(None);
    let job = source.job_for(&cases.good);
    let judgement =
        full_run::run(source, || cases.clone(), Extent::WithGeneratedInputs, results)?.judgement;
    results.report(source, &judgement)?;
    if judgement.compile_error.is_some() {
        return results.say("Fix this error first. locate needs a file that compiles.");
    }
    if judgement.is_in_doubt() {
        return results
            .say("\nThe judge cannot tell whether the file is wrong, so it tried no edit.");
    }
    let Some(diagnosis) = &judgement.diagnosis else {
        return results.say(match source.problem.reference_file() {
            Some(_) => {
                "\nThe file passed every input that was tried, so there is nothing to locate."
            }
            None => "\nThe file is right, so there is nothing to locate.",
        });
    };
    if judgement.is_empty_attempt() {
        return Ok(());
    }

    let progress = Progress::new();
    let show = |text: &str| progress.show(text);
    let findings = locate::find(Task {
        job: &job,
        judgement: &judgement,
        diagnosis,
        cases: &cases.good,
        compared: &locate::compared_instances(source.problem),
        started,
        progress: &show,
    });
    drop(progress);
    report(
        source,
        &findings.context("the judge could not look for the line")?,
        diagnosis,
        args,
        results,
    )
}

fn report(
    source: &Source,
    findings: &Findings,
    diagnosis: &Diagnosis,
    args: &Locate,
    results: &mut Results,
) -> Result<()> {
    if let Some(obstacle) = &findings.obstacle {
        results.warn(vec![view::no_edit_was_tried(obstacle, source.label())]);
        return Ok(());
    }
    let file = view::File {
        label: source.label(),
        contents: &source.file.contents,
        reference: source.problem.reference_file(),
    };
    if let Some(result) = results.last_json_result() {
        result.located = Some(Located::of(findings, &file));
        result.stopped_early |= findings.is_stopped_early;
        return Ok(());
    }
    if findings.suspects.is_empty() && findings.partial.is_none() {
        let case = case_argument(&diagnosis.failure.case, diagnosis.is_as_stored());
        results.say(&format!("\n{}", view::nothing_found(findings)))?;
        results.suggest(Suggestion::new(
            "See what your code did",
            source.command("trace", &[&case]),
        ))?;
        if source.problem.listing.is_none() {
            return Ok(());
        }
        let hint = command(&["show", source.problem.id, "--hint"]);
        return results.suggest(Suggestion::new("Or read a hint", hint));
    }
    let found = file.found(findings, args.edit);
    if args.edit {
        results.say_as_is(&found)?;
        results.suggest(Suggestion::new(
            "Your file was not changed. When you have fixed it",
            source.command("run", &[]),
        ))
    } else {
        results.say(&found)?;
        results.suggest(Suggestion::new("To see the edit", source.command("locate", &["--edit"])))
    }
}
