//! `judge run`, `judge try` and `judge stress`.

use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::args::{Judging, Run, Stress, Try};
use super::output::{Exit, Progress};
use super::results::Results;
use super::source::Source;
use super::{attempt, class, watch};
use crate::case::{Case, Cases};
use crate::case_files::{folders, lookup, save};
use crate::judging::{self, Diagnosis, InputIs, Judgement, RandomTesting, Verdict};
use crate::practice::recognise;
use crate::practice::record::{self, Entry, Scope};
use crate::problem::Problem;
use crate::report;
use crate::report::command::{case_argument, command};
use crate::shipped;
use crate::text::{plural, show_path};

/// `try` shows all that was printed, up to this.
const PRINTS_OF_ONE_INPUT: usize = 1 << 20;

pub fn run(args: &Run) -> Result<Exit> {
    let (problem, file) =
        match attempt::target(args.problem.as_deref(), args.files.first().map(AsRef::as_ref)) {
            Ok(target) => target,
            Err(error) => return Results::of(&args.judging, |_| Err(error)),
        };
    match problem.zip(file) {
        Some((problem, file)) if args.files.len() > 1 || file.is_dir() => {
            Results::of(&args.judging, |results| class::run(problem, args, results))
        }
        Some((problem, file)) => watch::on_every_save_if(args.watch, &file, || {
            Results::of(&args.judging, |results| {
                run_file(&Source::read(problem, &file, &args.judging)?, args, results)
            })
        }),
        None => Results::of(&args.judging, |results| run_shipped(problem, args, results)),
    }
}

fn run_shipped(problem: Option<&'static Problem>, args: &Run, results: &mut Results) -> Result<()> {
    anyhow::ensure!(!args.watch, "--watch needs a file to watch");
    for shipped in shipped::chosen(problem) {
        let cases = results.admit(load(shipped.problem, args))?;
        for approach in &shipped.approaches {
            let mut submission = approach.submission(&[])?;
            submission.limits = args.judging.limits(submission.limits);
            results.add(&mut judging::judge(&mut submission, &cases, None)?, &mut submission)?;
        }
    }
    if problem.is_none() && results.exit == Exit::Done {
        results.say(&format!("\nTo try one yourself: {}", command(&["next"])))?;
    }
    Ok(())
}

fn run_file(source: &Source, args: &Run, results: &mut Results) -> Result<()> {
    let Source { problem, file, .. } = *source;
    let random_testing = args.cases.is_none().then(|| RandomTesting::standard(problem));
    let (submission, cases) = thread::scope(|scope| {
        let cases = scope.spawn(|| load(problem, args));
        (results.build(source), cases.join().expect("reading cases does not panic"))
    });
    let cases = results.admit(cases)?;
    let scope = if random_testing.is_some() && results.exit != Exit::CouldNotJudge {
        Scope::Full
    } else {
        Scope::Part
    };
    let Some(mut submission) = submission? else {
        record_run(source, None, scope, results);
        return suggest_another_problem(source, results).map(drop);
    };
    let start = Instant::now();
    let mut judgement = judging::judge(&mut submission, &cases, random_testing)?;
    let took = start.elapsed();
    results.add(&mut judgement, &mut submission)?;
    // Judging the empty attempt, as `--watch` does at once, is not a try at the problem.
    let scope = if judgement.is_empty_attempt() { Scope::Part } else { scope };
    record_run(source, Some(&judgement), scope, results);

    if judgement.verdict() == Verdict::Accepted && scope == Scope::Full {
        let (questions, next) = (command(&["show", problem.id, "--follow-up"]), command(&["next"]));
        results.say(&format!("\nWhat an interviewer asks next: {questions}\nNext: {next}"))?;
    }
    let has_no_cause =
        judgement.diagnosis.as_ref().is_some_and(|diagnosis| diagnosis.pitfall.is_none());
    if judgement.failure().is_some()
        && !suggest_another_problem(source, results)?
        && has_no_cause
        && !judgement.is_empty_attempt()
    {
        let flags = args.judging.flags();
        let flags = flags.iter().map(String::as_str);
        let locate = Vec::from_iter(["locate", problem.id, &source.label].into_iter().chain(flags));
        results.say(&format!("  Find the faulty line: {}", command(&locate)))?;
    }
    offer_to_save(&judgement, file, took, &args.judging, results)
}

/// Three problems share one method's name. This says whether there was another to point to.
fn suggest_another_problem(source: &Source, results: &Results) -> Result<bool> {
    let Some(other) = recognise::meant_instead(source.problem, source.file, &source.text) else {
        return Ok(false);
    };
    let run = command(&["run", other.id, &source.label]);
    results.say(&format!(
        "  Its signature is that of {} {}. If it is meant for that: {run}",
        other.id, other.title
    ))?;
    Ok(true)
}

pub fn try_one(args: &Try) -> Result<Exit> {
    let (problem, file) = (args.problem, attempt::find(args.problem, &args.file));
    // Standard input can be read only once, however often the file is saved.
    let cases = match args.case.is_empty() {
        true => lookup::examples(problem),
        false => lookup::find(problem, &args.case.join(" "), super::output::read_paste),
    };
    let is_sound = !cases.good.is_empty();
    watch::on_every_save_if(args.watch && is_sound, &file, || {
        Results::of(&args.judging, |results| {
            let cases = results.admit(cases.clone())?;
            let source = Source::read(problem, &file, &args.judging)?;
            let Some(mut submission) = results.build(&source)? else {
                record_run(&source, None, Scope::Part, results);
                return Ok(());
            };
            submission.limits.prints = PRINTS_OF_ONE_INPUT;
            let mut judgement = judging::judge(&mut submission, &cases, None)?;
            let details = |replayed| {
                format!("\n{}", report::details(&Diagnosis::unexplained(replayed), usize::MAX))
            };
            let body = judgement.cases.iter().map(details).collect();
            judgement.diagnosis = judgement.failure().map(Diagnosis::unexplained);
            results.announce(&judgement)?;
            results.warn_if_near(&judgement, submission.limits.time);
            results.conclude(&judgement, body)?;
            record_run(&source, Some(&judgement), Scope::Part, results);
            results.say(&match judgement.failure() {
                Some(failure) => {
                    let case = case_argument(&failure.case, true);
                    format!("\nSee the search: {}", command(&["explain", problem.id, &case]))
                }
                None => format!("\nNext: {}", command(&["run", problem.id, &show_path(&file)])),
            })
        })
    })
}

pub fn stress(args: &Stress) -> Result<Exit> {
    Results::of(&args.judging, |results| {
        let (problem, duration, file) =
            (args.problem, args.duration, attempt::find(args.problem, &args.file));
        let source = Source::read(problem, &file, &args.judging)?;
        let Some(mut submission) = results.build(&source)? else { return Ok(()) };
        let seed = args.seed.unwrap_or_else(|| fastrand::u64(..1_000_000_000));
        results.say(&format!("Trying generated inputs for {duration:?}, with --seed {seed}"))?;
        let (progress, start) = (Progress::new(), Instant::now());
        let goes_on = |tried| {
            progress.show(&format!("{} passed", plural(tried, "input")));
            start.elapsed() < duration
        };
        let mut random_testing = RandomTesting::new(problem, seed, usize::MAX);
        random_testing.goes_on = Some(&goes_on);
        let mut judgement = judging::judge(&mut submission, &[], Some(random_testing))?;
        let took = start.elapsed();
        drop(progress);
        results.add(&mut judgement, &mut submission)?;
        record_run(&source, Some(&judgement), Scope::Part, results);
        match &judgement.counterexample {
            Some(failure) if args.save => {
                let note = Some(format!("Found by judge stress with --seed {seed}."));
                let case = Case { note, ..failure.case.clone() };
                results.say(&crate::view::saved::lines(&save::cases(problem, vec![case], None, None)?))
            }
            Some(_) => offer_to_save(&judgement, &file, took, &args.judging, results),
            None => results.say(&format!(
                "stress tries only small inputs, so it says nothing about time. For the large ones: {}",
                command(&["run", problem.id, &show_path(&file)])
            )),
        }
    })
}

pub fn load(problem: &'static Problem, args: &Run) -> Cases {
    args.cases.as_ref().map_or_else(|| folders::all(problem), |path| folders::at(problem, path))
}

/// With no judgement, the file did not compile.
fn record_run(source: &Source, judgement: Option<&Judgement>, scope: Scope, results: &mut Results) {
    if shipped::is_shipped(source.problem, &source.text) {
        return;
    }
    let verdict = judgement.map_or(Verdict::CompileError, Judgement::verdict);
    let pitfall = judgement.and_then(|judgement| judgement.diagnosis.as_ref()?.pitfall);
    let entry = Entry::now(source.problem, source.file, scope, verdict, pitfall);
    let written = record::append(&entry.with_sum(shipped::checksum(&source.text)));
    results.warn(
        written.err().map(|error| format!("this run is not in the practice record: {error:#}")),
    );
}

fn offer_to_save(
    judgement: &Judgement,
    file: &Path,
    took: Duration,
    judging: &Judging,
    results: &Results,
) -> Result<()> {
    let is_repeatable = |diagnosis: &Diagnosis| diagnosis.input_is != InputIs::PassedAlone;
    let is_offered = judgement.counterexample.is_some()
        && judgement.diagnosis.as_ref().is_some_and(is_repeatable);
    let Some((_, seed)) = judgement.generated.filter(|_| is_offered) else { return Ok(()) };
    let (file, seed, mut flags) = (show_path(file), seed.to_string(), judging.flags());
    // It stops at the failure, so time to spare costs nothing, and the machine may be busier then.
    flags.extend((took.as_secs() > 1).then(|| format!("--duration={}", 10 * took.as_secs())));
    let mut arguments = vec!["stress", judgement.problem.id, &file, "--seed", &seed, "--save"];
    arguments.extend(flags.iter().map(String::as_str));
    results.say(&format!("  Keep it as a case: {}", command(&arguments)))
}
