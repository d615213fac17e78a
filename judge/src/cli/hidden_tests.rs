//! What a statement's constraints add after the verdict: notes, and checks that can only warn.

use anyhow::Result;
use judge_core::constraints::Reading;
use judge_core::judging::{Judgement, Submission, Verdict, largest_size, unchecked};
use judge_core::problem::{Form, Problem};
use judge_core::report;
use judge_core::text::clip;

use super::full_run::Listener;
use super::source::Source;
use crate::any_problem::hidden_tests::{StatedInputs, has_plain_values, read_constraints};

/// For a file whose problem is not listed.
pub fn after_verdict(
    source: &Source,
    judgement: &mut Judgement,
    submission: &mut Submission,
    listener: &mut dyn Listener,
) -> Result<()> {
    let has_passed = judgement.failure().is_none();
    let Some(against) = &source.against else {
        if judgement.verdict() == Verdict::Accepted && has_plain_values(&source.problem.signature) {
            without_reference(source, judgement, submission, listener)?;
        }
        return Ok(());
    };
    let Some(reading) = against.reading.filter(|_| judgement.generated.is_some()) else {
        return Ok(());
    };
    judgement.notes.extend(notes(reading));
    if has_passed {
        listener.warn(Vec::from_iter(against.reference.complaint()));
    }
    if has_passed && !is_series(source) {
        let signature = &source.problem.signature;
        warn(source, listener, largest_size::warning(&reading.constraints, signature, submission)?);
    }
    Ok(())
}

fn without_reference(
    source: &Source,
    judgement: &mut Judgement,
    submission: &mut Submission,
    listener: &mut dyn Listener,
) -> Result<()> {
    let StatedInputs { inputs, reading } = match read_constraints(
        &source.job(),
        &source.own_examples.good,
    ) {
        Ok(Some(stated)) => stated,
        Ok(None) => {
            let note = "to test more inputs, paste the statement's Constraints into the comment, with lines such as `1 <= nums.length <= 10^5`.";
            judgement.notes.push(("Note", note.into()));
            return Ok(());
        }
        Err(error) => {
            listener.warn(vec![format!("{error:#}")]);
            return Ok(());
        }
    };
    judgement.notes.extend(notes(reading));
    // An input could break the lines that were not understood, and there is no reference to refuse it.
    // So could a call, such as `pop` on an empty stack.
    if !reading.not_understood.is_empty() || is_series(source) {
        return Ok(());
    }
    let problem = Box::leak(Box::new(Problem { inputs: Some(inputs), ..*source.problem }));
    // Code may rely on a promise, and crash without it.
    let crash = match reading.unread_promises.is_empty() {
        true => unchecked::find_crash(problem, submission)?,
        false => None,
    };
    let warning = match crash {
        Some(crash) => Some(format!(
            "your code crashed on {}, which was made from the constraints: {}. If the statement rules that input out, ignore this",
            report::input(&crash.case.instance),
            clip(crash.result.reason.as_deref().unwrap_or_default(), 300),
        )),
        None => largest_size::warning(&reading.constraints, &source.problem.signature, submission)?,
    };
    warn(source, listener, warning);
    Ok(())
}

fn is_series(source: &Source) -> bool {
    matches!(source.problem.signature.form, Form::Series(_))
}

/// It names the file, which may be one of a class.
fn warn(source: &Source, listener: &mut dyn Listener, warning: Option<String>) {
    listener.warn(Vec::from_iter(warning.map(|text| format!("{}: {text}", source.label()))));
}

/// How the constraints were read, if the file has a reference.
pub fn notes_of(source: &Source) -> Vec<(&'static str, String)> {
    source.against.as_ref().and_then(|own| own.reading).map_or(Vec::new(), notes)
}

fn notes(reading: &Reading) -> Vec<(&'static str, String)> {
    let guesses = reading.notes.iter().map(|note| ("Constraints", format!("{note}.")));
    let unknown = reading.not_understood.iter().map(|line| {
        (
            "Constraints",
            format!("the judge did not understand this line, so an input may break it: {line}"),
        )
    });
    let promises = reading
        .unread_promises
        .iter()
        .map(|sentence| ("Constraints", format!("an input may break this sentence: {sentence}")));
    guesses.chain(promises).chain(unknown).collect()
}
