//! `judge stress`.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use judge_core::case::Case;
use judge_core::judging::{CaseResult, InputIs, Judgement, MAX_READABLE_SCALE, RandomTesting};
use judge_core::report::command::Suggestion;
use judge_core::text::plural;

use super::args::Stress;
use super::hidden_tests;
use super::output::{Exit, Progress};
use super::practice::record_run;
use super::results::Results;
use super::source::Source;
use super::target;
use crate::case_files::save;
use crate::evaluation::Evaluation;
use crate::practice::record::Scope;
use crate::view::saved;

pub fn stress(args: &Stress) -> Result<Exit> {
    Results::of(&args.judging, |results| {
        let (problem, file) = target::with_file("stress", &args.problem, args.file.as_deref())?;
        let Some(source) = results.read(problem, &file, &args.judging)? else { return Ok(()) };
        source.ensure_can_be_tested("stress")?;
        stress_file(&source, args, results)
    })
}

fn stress_file(source: &Source, args: &Stress, results: &mut Results) -> Result<()> {
    let (problem, duration) = (source.problem, args.duration);
    ensure!(
        !args.save || problem.listing.is_some(),
        "--save needs one of the judge's own problems. To keep an input for another one, add it to the examples in your file"
    );
    let Some(built) = results.build(source, &source.job())? else { return Ok(()) };
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..1_000_000_000));
    results.say(&format!("Trying generated inputs for {duration:?}, with --seed {seed}"))?;

    let (progress, start) = (Progress::new(), Instant::now());
    let should_continue = |tried| {
        progress.show(&format!("{} passed", plural(tried, "input")));
        start.elapsed() < duration
    };
    let random_testing = RandomTesting::new(problem, seed, usize::MAX)
        .map(|testing| testing.while_true(&should_continue));
    let mut judged = source.judge(built, &[], random_testing)?;
    drop(progress);

    judged.judgement.notes.extend(hidden_tests::notes_of(source));
    let Evaluation { judgement, time_to_verdict, .. } = results.add(source, judged)?;
    record_run(source, &judgement, Scope::Part, results);
    match &judgement.counterexample {
        Some(failure) if args.save => {
            let note = Some(format!("Found by judge stress with --seed {seed}."));
            let case = Case { note, ..failure.case.clone() };
            results.say(&saved::lines(&save::cases(problem, vec![case], None, None)?))
        }
        Some(_) => offer_to_save(source, &judgement, time_to_verdict)
            .map_or(Ok(()), |own| results.suggest(own)),
        None => {
            results.say("stress tries only small inputs, so it says nothing about speed.")?;
            results.suggest(Suggestion::new("To try the large ones", source.command("run", &[])))
        }
    }
}

/// The command that stores a failing generated input as a case.
pub fn offer_to_save(
    source: &Source,
    judgement: &Judgement,
    time_to_verdict: Duration,
) -> Option<Suggestion> {
    let (_, seed) = judgement.generated?;
    let passes_alone = judgement.diagnosis.as_ref()?.input_is == InputIs::PassedAlone;
    // An input that is only too large for the solution shows nothing that the large cases do not.
    let is_too_large =
        |own: &CaseResult| own.exceeds_limit() && own.case.instance.scale() > MAX_READABLE_SCALE;
    let is_worth_keeping = judgement.counterexample.as_ref().is_some_and(|own| !is_too_large(own));
    if !is_worth_keeping || passes_alone || source.problem.listing.is_none() {
        return None;
    }
    // That command stops at the failure, so a long duration costs nothing.
    let (seed, duration) =
        (seed.to_string(), format!("--duration={}", 10 * time_to_verdict.as_secs()));
    let mut arguments = vec!["--seed", &seed, "--save"];
    if time_to_verdict.as_secs() > 1 {
        arguments.push(&duration);
    }
    Some(Suggestion::new("  Keep it as a case", source.command("stress", &arguments)))
}
