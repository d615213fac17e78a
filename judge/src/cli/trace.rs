//! `judge trace`.

use std::{slice, thread};

use anyhow::{Context, Result};
use judge_core::case::{Case, store};
use judge_core::judging::{Diagnosis, Judgement, RandomTesting};
use judge_core::problem::instance::Kind;
use judge_core::report;
use judge_core::text::clip;

use super::args::Trace;
use super::full_run::{self, Listener};
use super::output::{self, Exit};
use super::results::{Results, traps_of};
use super::source::Source;
use super::target;
use crate::evaluation::Evaluation;
use crate::trace::{End, Traced};
use crate::view::columns::wrap;
use crate::view::{self, json};

/// Without `--all`, the whole output has at most this many lines.
const MAX_LINES: usize = 80;
/// The headline, the traps, and the empty lines around the input and the answers.
const FRAME_LINES: usize = 8;
const PRINTED_LINES: usize = 3;
const MAX_EXAMPLES_TRIED: usize = 4;

pub fn trace(args: &Trace) -> Result<Exit> {
    Results::of(&args.judging, |results| {
        let (problem, file, case) = target::with_case("trace", &args.arguments)?;
        let Some(source) = results.read(problem, &file, &args.judging)? else { return Ok(()) };
        let cases = match case.is_empty() && source.problem.can_be_tested() {
            true => None,
            false => Some(source.admit(source.given(&case, output::read_paste), results)?),
        };
        trace_file(&source, cases, args.all, results)
    })
}

pub fn trace_file(
    source: &Source,
    cases: Option<Vec<Case>>,
    shows_all: bool,
    results: &mut Results,
) -> Result<()> {
    let job = source.job_for(cases.as_deref().unwrap_or_default());
    let Some(built) = results.build(source, &job)? else {
        return Ok(());
    };
    let is_case_given = cases.is_some();
    let (judged, traced) = thread::scope(|scope| {
        let traced = scope.spawn(|| Traced::build(&job));
        let judged = match cases {
            Some(cases) => source.judge_as_given(built, &cases),
            None => judge_smallest_failure(source, built, results),
        };
        anyhow::Ok((judged?, traced.join().expect("building does not panic")))
    })?;
    let mut traced = traced?;
    let (mut judged, trace) = match judged.judgement.failure() {
        None if !is_case_given => trace_an_example(source, judged, &mut traced, results)?,
        _ => {
            let trace = traced.run(&shown(&judged.judgement).failure)?;
            (judged, trace)
        }
    };

    full_run::give_verdict(&mut judged, results)?;
    let judgement = &judged.judgement;
    if let End::Different(result) = &trace.end {
        let outcome = result
            .call
            .behaviour
            .answer()
            .map(report::value)
            .or(result.reason.clone())
            .unwrap_or_default();
        results.warn(vec![format!("the traced run gave another result: {}. Your code may depend on the order of a hash map, or on earlier calls", clip(&outcome, 80))]);
    }
    let details = report::details(&shown(judgement), source.text(), PRINTED_LINES);
    // The heading and the input come before the steps, and the answers after them.
    let (details, width) = (Vec::from_iter(details.lines()), output::width());
    let [before, after] =
        [&details[..2], &details[2..]].map(|lines| wrap(&lines.join("\n"), width));
    let max_lines =
        (!shows_all).then(|| MAX_LINES.saturating_sub(FRAME_LINES + before.len() + after.len()));
    let steps = view::trace::render(&trace, source.text(), width, max_lines);
    results.conclude(
        judgement,
        vec![format!("\n{}\n\n{steps}\n\n{}", before.join("\n"), after.join("\n"))],
        traps_of(source, judgement),
    )?;
    if let Some(result) = results.last_json_result() {
        result.trace = Some(json::TraceJson::of(&trace));
    }
    Ok(())
}

fn shown(judgement: &Judgement) -> Diagnosis {
    judgement.diagnosis.clone().unwrap_or_else(|| Diagnosis::unexplained(&judgement.cases[0]))
}

/// For a right file: the first example that fits a trace, or else a small case that does.
fn trace_an_example(
    source: &Source,
    mut judged: Evaluation,
    traced: &mut Traced,
    results: &mut Results,
) -> Result<(Evaluation, crate::trace::Trace)> {
    let problem = judged.judgement.problem;
    let mut cases = results.admit(source.examples())?;
    cases.sort_by_key(|example| example.name.clone());
    let mut others = store::small(problem);
    others.sort_by_key(|case| case.instance.scale());
    cases.extend(others);
    cases.retain(|case| case.instance.kind() == Kind::Path);

    let mut cases = cases.iter().take(MAX_EXAMPLES_TRIED).peekable();
    loop {
        let case = cases.next().context("there is no example to trace")?;
        judged = source.judge_as_given(judged, slice::from_ref(case))?;
        let trace = traced.run(&judged.judgement.cases[0])?;
        if !matches!(trace.end, End::TooLong(_)) || cases.peek().is_none() {
            return Ok((judged, trace));
        }
    }
}

/// If the file fails, the judgement is of the smallest failing input alone.
fn judge_smallest_failure(
    source: &Source,
    built: Evaluation,
    results: &mut Results,
) -> Result<Evaluation> {
    let cases = source.admit(source.cases(None), results)?;
    let mut judged =
        source.judge(built, &cases, RandomTesting::standard(source.problem))?.diagnose()?;
    let Some(diagnosis) = judged.judgement.diagnosis.take() else { return Ok(judged) };
    let cases = vec![diagnosis.failure.clone()];
    judged.judgement = Judgement {
        cases,
        diagnosis: Some(diagnosis),
        generated: None,
        counterexample: None,
        ..judged.judgement
    };
    Ok(judged)
}
