//! The commands to suggest after a run.

use judge_core::judging::{InputIs, Judgement, MAX_READABLE_SCALE};
use judge_core::problem::Problem;
use judge_core::report::command::{Suggestion, case_argument, command};

use super::source::Source;
use crate::any_problem::hidden_tests::has_plain_values;

pub fn after_passing(source: &Source) -> Vec<Suggestion> {
    let problem = source.problem;
    if let Some(Problem { id, title, .. }) = source.resembles {
        let purpose = format!("  If this is {id} {title}, the judge has hidden tests for it");
        return vec![Suggestion::new(purpose, command(&["run", id, source.label()]))];
    } else if problem.reference.is_none() && has_plain_values(&problem.signature) {
        let run = source.command("run", &["--against", "BRUTE_FORCE"]);
        return vec![Suggestion::new("  To find a hidden bug, compare with a brute force", run)];
    } else if problem.listing.is_none() {
        return Vec::new();
    }
    let (purpose, flag) = match problem.is_in_study_list() {
        true => ("\nCompare it with the model answer", "--solution"),
        false => ("\nWhat an interviewer asks next", "--follow-up"),
    };
    vec![
        Suggestion::new(purpose, command(&["show", problem.id, flag])),
        Suggestion::new("Next", command(&["next"])),
    ]
}

pub fn after_failure(source: &Source, judgement: &Judgement) -> Vec<Suggestion> {
    let Some(diagnosis) = &judgement.diagnosis else { return Vec::new() };
    let (problem, failure) = (source.problem, &diagnosis.failure);
    // No trace shows that much, and no small edit changes an algorithm.
    if problem.is_in_study_list()
        && failure.exceeds_limit()
        && failure.case.instance.scale() > MAX_READABLE_SCALE
    {
        return vec![Suggestion::new("  Read a hint", command(&["show", problem.id, "--hint"]))];
    }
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
    if !is_explained && source.problem.can_be_tested() {
        suggestions.push(Suggestion::new("  Find the faulty line", source.command("locate", &[])));
    }
    suggestions
}
