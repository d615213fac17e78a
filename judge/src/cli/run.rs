//! `judge run`.

use std::thread;
use std::time::Instant;

use anyhow::{Result, ensure};
use judge_core::judging::{RandomTesting, Verdict};
use judge_core::problem::{self, Problem};
use judge_core::report::command::command;
use judge_core::{report, text};

use super::args::Run;
use super::output::Exit;
use super::practice::{self, record_run};
use super::results::Results;
use super::source::Source;
use super::target::{self, Target};
use super::{class, stress, suggest, watch};
use crate::case_files::folders;
use crate::evaluation::Evaluation;
use crate::language::Language;
use crate::practice::recognise;
use crate::practice::record::Scope;
use crate::{shipped, trace};

pub fn run(args: &Run) -> Result<Exit> {
    // With no problem before them, all the arguments are files.
    if let Some(first) = &args.problem
        && !args.files.is_empty()
        && first.exists()
        && problem::find(&first.to_string_lossy()).is_err()
        && Language::claiming(first).is_some()
    {
        let files = [std::slice::from_ref(first), &args.files].concat();
        return Results::of(&args.judging, |results| class::run(None, &files, args, results));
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
        None => Results::of(&args.judging, |results| run_shipped(problem, args, results)),
    }
}

fn run_shipped(problem: Option<&'static Problem>, args: &Run, results: &mut Results) -> Result<()> {
    ensure!(!args.watch, "--watch needs a file to watch");
    for shipped in shipped::chosen(problem) {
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
        for approach in &shipped.approaches {
            let mut submission = approach.submission(&[])?;
            submission.limits = args.judging.limits(submission.limits);
            submission.large_input_time =
                args.judging.time_limit.unwrap_or(submission.large_input_time);
            results.cases_passed = None;
            results.add(Evaluation::of(submission).judge(&cases, None)?)?;
        }
    }
    if let Some(problem) = problem {
        results
            .say(&format!("\nFor your own attempt: {}", practice::judge_latest(problem, None)))?;
    } else if results.exit == Exit::Done {
        results.say(&format!("\nTo try one yourself: {}", command(&["next"])))?;
    }
    Ok(())
}

fn run_file(source: &Source, args: &Run, results: &mut Results) -> Result<()> {
    let problem = source.problem;
    if !problem.is_built_in() {
        return run_examples(source, args, results);
    }
    results.warn(practice::newer_attempt_warning(source));
    let (built, cases) = thread::scope(|scope| {
        let cases = scope.spawn(|| source.cases(args.cases.as_deref()));
        (results.build(source, &source.job()), cases.join().expect("reading cases does not panic"))
    });
    // The inputs are made while the stored cases run. Any sooner, they would slow the build.
    let random_testing = args.cases.is_none().then(|| RandomTesting::standard(problem));
    let cases = results.admit(cases)?;
    let is_full_run = random_testing.is_some() && results.exit != Exit::CouldNotJudge;
    let scope = if is_full_run { Scope::Full } else { Scope::Part };
    let Some(built) = built? else {
        record_run(source, None, scope, results);
        return suggest_another_problem(source, results).map(drop);
    };

    let start = Instant::now();
    let judged = built.judge(&cases, random_testing)?;
    let time_to_verdict = start.elapsed();
    let judgement = results.add(judged)?.judgement;
    // `--watch` judges the empty attempt at once, and that is not a try at the problem.
    if judgement.is_empty_attempt() {
        record_run(source, Some(&judgement), Scope::Part, results);
        return Ok(());
    }
    record_run(source, Some(&judgement), scope, results);

    if judgement.verdict() == Verdict::Accepted && is_full_run {
        let (questions, next) = (command(&["show", problem.id, "--follow-up"]), command(&["next"]));
        results.say(&format!("\nWhat an interviewer asks next: {questions}\nNext: {next}"))?;
    }
    if judgement.failure().is_some() && !suggest_another_problem(source, results)? {
        suggest::after_run(source, &judgement).iter().try_for_each(|line| results.say(line))?;
    }
    stress::offer_to_save(source, &judgement, time_to_verdict, results)
}

fn run_examples(source: &Source, args: &Run, results: &mut Results) -> Result<()> {
    let cases = results.admit_for(source, source.cases(args.cases.as_deref()))?;
    let job = source.job_for(&cases);
    let Some(built) = results.build(source, &job)? else { return Ok(()) };
    let mut judged = source.judge(built, &cases, None)?;
    results.announce(&mut judged)?;
    let mut judgement = judged.diagnose()?.judgement;
    if let Some(diagnosis) = &mut judgement.diagnosis
        && let Some(line) = trace::busiest_line(&job, &diagnosis.failure)
    {
        let code = text::clip(source.text().lines().nth(line - 1).unwrap_or_default().trim(), 80);
        diagnosis.notes.push(("Where", format!("your code keeps repeating line {line}: {code}")));
    }
    results.conclude(&judgement, report::body(&judgement, source.text()))?;
    suggest::after_run(source, &judgement).iter().try_for_each(|line| results.say(line))
}

/// Three problems have a method with the same name. Returns whether another one was suggested.
fn suggest_another_problem(source: &Source, results: &Results) -> Result<bool> {
    let Some(other) = recognise::meant_instead(source.problem, source.file, source.text()) else {
        return Ok(false);
    };
    let run = command(&["run", other.id, &source.label]);
    results.say(&format!(
        "  Your file has the signature of {} {}. If it is for that problem: {run}",
        other.id, other.title
    ))?;
    Ok(true)
}
