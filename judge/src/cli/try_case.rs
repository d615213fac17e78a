//! `judge try`.

use anyhow::{Context, Result};
use judge_core::case::Case;
use judge_core::judging::Diagnosis;
use judge_core::report;
use judge_core::report::command::{Suggestion, case_argument, command};
use judge_core::runner::Limits;

use super::args::Try;
use super::full_run::{self, Listener};
use super::output::{self, Exit};
use super::practice::record_run;
use super::results::{Results, traps_of};
use super::source::Source;
use super::{target, watch};
use crate::language::Job;
use crate::practice::record::Scope;

/// `try` shows up to this many bytes of what one call printed.
const MAX_PRINTED_BYTES: usize = 1 << 20;
/// After a report of more lines than this, the verdict is shown again.
const LINES_ON_A_SCREEN: usize = 40;

pub fn try_case(args: &Try) -> Result<Exit> {
    let (problem, file, case) = match target::with_case("try", &args.arguments) {
        Ok(target) => target,
        Err(error) => return Results::of(&args.judging, |_| Err(error)),
    };
    // Standard input can be read only once, however often the file is saved.
    let pasted = if case == "-" { Some(output::read_paste()?) } else { None };
    watch::on_every_save_if(args.watch, problem, &file, &args.judging, |results| {
        let Some(source) = results.read(problem, &file, &args.judging)? else { return Ok(()) };
        let cases = source.given(&case, || pasted.clone().context("nothing was pasted"));
        let cases = source.admit(cases, results)?;
        try_file(&source, &cases, results)
    })
}

fn try_file(source: &Source, cases: &[Case], results: &mut Results) -> Result<()> {
    let job = source.job_for(cases);
    let job = Job { limits: Limits { prints: MAX_PRINTED_BYTES, ..job.limits }, ..job };
    let mut built = source.build(&job)?;
    results.warn(std::mem::take(&mut built.warnings));
    let mut judged = source.judge_as_given(built, cases)?;
    full_run::give_verdict(&mut judged, results)?;
    let judgement = &judged.judgement;
    record_run(source, judgement, Scope::Part, results);
    if judgement.compile_error.is_some() {
        return results.report(source, judgement);
    }

    let details = |result| {
        format!("\n{}", report::details(&Diagnosis::unexplained(result), source.text(), usize::MAX))
    };
    let mut body = Vec::from_iter(judgement.cases.iter().map(details));
    if body.concat().lines().count() > LINES_ON_A_SCREEN
        || body.concat().len() > 100 * LINES_ON_A_SCREEN
    {
        body.push(format!("\n{}", report::headline(judgement, None)));
    }
    body.extend(
        report::notes(judgement)
            .into_iter()
            .map(|(heading, note)| format!("\n  {heading}: {note}")),
    );
    results.conclude(judgement, body, traps_of(source, judgement))?;

    let Some(failure) = judgement.failure() else {
        if !source.problem.can_be_tested() {
            return Ok(());
        }
        return results.suggest(Suggestion::new("\nNext", source.command("run", &[])));
    };
    let case = case_argument(&failure.case, true);
    results
        .suggest(Suggestion::new("\nSee what your code did", source.command("trace", &[&case])))?;
    if failure.has_crashed() || source.problem.lesson.is_none() {
        return Ok(());
    }
    results.suggest(Suggestion::new(
        "See the right search",
        command(&["explain", source.problem.id, &case]),
    ))
}
