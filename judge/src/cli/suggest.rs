//! The commands to suggest after a failure.

use judge_core::judging::{InputIs, Judgement};
use judge_core::report::command::case_argument;

use super::source::Source;

pub fn after_run(source: &Source, judgement: &Judgement) -> Vec<String> {
    let Some(diagnosis) = &judgement.diagnosis else { return Vec::new() };
    let mut lines = Vec::new();
    // A trace is of one call in a new process.
    if diagnosis.pitfall.is_none() && diagnosis.input_is != InputIs::PassedAlone {
        let case = case_argument(&diagnosis.failure.case, diagnosis.is_as_stored());
        lines.push(format!("  See what your code did: {}", source.command("trace", &[&case])));
    }
    // An exception already gives its line.
    let is_explained = diagnosis.failure.has_crashed()
        || diagnosis.pitfall.is_some() && !diagnosis.may_have_another_bug;
    if !is_explained && source.problem.is_built_in() {
        lines.push(format!("  Find the faulty line: {}", source.command("locate", &[])));
    }
    lines
}
