//! The commands to suggest after a run.

use judge_core::judging::{InputIs, Judgement};
use judge_core::report::command::{Suggestion, case_argument, command};

use super::source::Source;
use crate::any_problem::hidden_tests::has_plain_values;

pub fn after_passing(source: &Source) -> Vec<Suggestion> {
    let problem = source.problem;
    if problem.reference.is_none() && has_plain_values(&problem.signature) {
        let run = source.command("run", &["--against", "BRUTE_FORCE"]);
        return vec![Suggestion::new("  To find a hidden bug, compare with a brute force", run)];
    } else if problem.listing.is_none() {
        return Vec::new();
    }
    vec![
        Suggestion::new(
            "\nWhat an interviewer asks next",
            command(&["show", problem.id, "--follow-up"]),
        ),
        Suggestion::new("Next", command(&["next"])),
    ]
}

pub fn after_failure(source: &Source, judgement: &Judgement) -> Vec<Suggestion> {
    let Some(diagnosis) = &judgement.diagnosis else { return Vec::new() };
    let mut suggestions = Vec::new();
    // A trace is of one call in a new process.
    if diagnosis.pitfall.is_none() && diagnosis.input_is != InputIs::PassedAlone {
        let case = case_argument(&diagnosis.failure.case, diagnosis.is_as_stored());
        suggestions
            .push(Suggestion::new("  See what your code did", source.command("trace", &[&case])));
    }
    // An exception already gives its line.
    let is_explained = diagnosis.failure.has_crashed()
        || diagnosis.pitfall.is_some() && !diagnosis.may_have_another_bug;
    let is_one_method = source.problem.signature.class().is_none();
    if !is_explained && is_one_method && source.problem.can_be_tested() {
        suggestions.push(Suggestion::new("  Find the faulty line", source.command("locate", &[])));
    }
    suggestions
}
