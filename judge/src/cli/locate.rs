//! `judge locate`.

use std::time::Instant;

use anyhow::{Context, Result, ensure};
use judge_core::judging::{Diagnosis, RandomTesting};
use judge_core::report::command::{case_argument, command};
use judge_core::text;

use super::args::Locate;
use super::output::{Exit, Progress};
use super::results::Results;
use super::source::Source;
use super::target::{self};
use crate::case_files::folders;
use crate::locate::{self, Findings, MAX_FILE_SIZE, Task};
use crate::view::json::Located;
use crate::view::locate as view;

pub fn locate(args: &Locate) -> Result<Exit> {
    Results::of(&args.judging, |results| {
        let (problem, file) = target::built_in("locate", &args.problem, args.file.as_deref())?;
        let file = target::required("locate", file)?;
        let outcome = locate_in(&Source::read(Some(problem), &file, &args.judging)?, args, results);
        if let Some(result) = results.last_json_result() {
            result.located.get_or_insert_default();
        }
        outcome
    })
}

fn locate_in(source: &Source, args: &Locate, results: &mut Results) -> Result<()> {
    let (started, job, limit) = (Instant::now(), source.job(), text::bytes(MAX_FILE_SIZE));
    ensure!(
        job.source.len() <= MAX_FILE_SIZE,
        "{}: larger than locate's limit of {limit}",
        job.label
    );
    let random_testing = RandomTesting::standard(job.problem);
    let cases = results.admit(folders::all(job.problem))?;
    let Some(built) = results.build(source, &job)? else {
        return results.say("Fix this error first. locate needs a file that compiles.");
    };
    let judgement = results.add(built.judge(&cases, Some(random_testing))?)?.judgement;
    let Some(diagnosis) = &judgement.diagnosis else {
        return results.say("\nThe file is right, so there is nothing to locate.");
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
        cases: &cases,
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
        results.warn([view::no_edit_was_tried(obstacle, &source.label)]);
        return Ok(());
    }
    let file = view::File { label: &source.label, contents: &source.contents };
    if let Some(result) = results.last_json_result() {
        result.located = Some(Located::of(findings, &file));
        result.stopped_early |= findings.is_stopped_early;
        return Ok(());
    }
    if findings.suspects.is_empty() && findings.partial.is_none() {
        let case = case_argument(&diagnosis.failure.case, diagnosis.is_as_stored());
        return results.say(&format!(
            "\n{}\nSee what your code did: {}\nOr read a hint: {}",
            view::nothing_found(findings),
            source.command("trace", &[&case]),
            command(&["show", source.problem.id, "--hint"]),
        ));
    }
    let next = match args.edit {
        true => format!(
            "Your file was not changed. When you have fixed it: {}",
            source.command("run", &[])
        ),
        false => format!("To see the edit: {}", source.command("locate", &["--edit"])),
    };
    let text = format!("{}\n{next}", file.found(findings, args.edit));
    if args.edit { results.say_as_is(&text) } else { results.say(&text) }
}
