//! `judge stress`.

use std::time::{Duration, Instant};

use anyhow::Result;
use judge_core::case::Case;
use judge_core::judging::{InputIs, Judgement, RandomTesting};
use judge_core::report::command::command;
use judge_core::text::plural;

use super::args::Stress;
use super::output::{Exit, Progress};
use super::practice::record_run;
use super::results::Results;
use super::source::Source;
use super::target;
use crate::case_files::save;
use crate::practice::record::Scope;
use crate::view::saved;

pub fn stress(args: &Stress) -> Result<Exit> {
    Results::of(&args.judging, |results| {
        let (problem, file) = target::built_in("stress", &args.problem, args.file.as_deref())?;
        let file = target::required("stress", file)?;
        stress_file(&Source::read(Some(problem), &file, &args.judging)?, args, results)
    })
}

fn stress_file(source: &Source, args: &Stress, results: &mut Results) -> Result<()> {
    let (problem, duration) = (source.problem, args.duration);
    let Some(built) = results.build(source, &source.job())? else { return Ok(()) };
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..1_000_000_000));
    results.say(&format!("Trying generated inputs for {duration:?}, with --seed {seed}"))?;

    let (progress, start) = (Progress::new(), Instant::now());
    let should_continue = |tried| {
        progress.show(&format!("{} passed", plural(tried, "input")));
        start.elapsed() < duration
    };
    let mut random_testing = RandomTesting::new(problem, seed, usize::MAX);
    random_testing.should_continue = Some(&should_continue);
    let judged = built.judge(&[], Some(random_testing))?;
    let time_to_verdict = start.elapsed();
    drop(progress);

    let judgement = results.add(judged)?.judgement;
    record_run(source, Some(&judgement), Scope::Part, results);
    match &judgement.counterexample {
        Some(failure) if args.save => {
            let note = Some(format!("Found by judge stress with --seed {seed}."));
            let case = Case { note, ..failure.case.clone() };
            results.say(&saved::lines(&save::cases(problem, vec![case], None, None)?))
        }
        Some(_) => offer_to_save(source, &judgement, time_to_verdict, results),
        None => results.say(&format!(
            "stress tries only small inputs, so it says nothing about speed. To try the large ones: {}",
            command(&["run", problem.id, &source.label])
        )),
    }
}

/// Suggests the command that stores a failing generated input as a case.
pub fn offer_to_save(
    source: &Source,
    judgement: &Judgement,
    time_to_verdict: Duration,
    results: &Results,
) -> Result<()> {
    let fails_alone =
        judgement.diagnosis.as_ref().is_some_and(|own| own.input_is != InputIs::PassedAlone);
    let Some((_, seed)) = judgement.generated else { return Ok(()) };
    if judgement.counterexample.is_none() || !fails_alone {
        return Ok(());
    }
    // That command stops at the failure, so a long duration costs nothing.
    let (seed, duration) =
        (seed.to_string(), format!("--duration={}", 10 * time_to_verdict.as_secs()));
    let mut arguments = vec!["--seed", &seed, "--save"];
    if time_to_verdict.as_secs() > 1 {
        arguments.push(&duration);
    }
    results.say(&format!("  Keep it as a case: {}", source.command("stress", &arguments)))
}
