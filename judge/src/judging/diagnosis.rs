//! Looking into a failure: its smallest form, and its cause.

use anyhow::Result;

use super::shrink::shrink;
use super::{CaseResult, Judgement, MAX_READABLE_SCALE, Submission, Verdict, growth, probing};
use crate::case::{Case, Origin};
use crate::model::Behaviour;
use crate::problem::PROBLEMS;
use crate::problem::pitfall::Pitfall;

/// A solution that depends on a hash set's order may pass one run by chance.
const RUNS_ALONE: usize = 6;
/// A shrink can stall, so above this size a few other failures are shrunk in case they do better.
const SMALL_ENOUGH: usize = 5;
const OTHERS_SHRUNK: usize = 4;
/// An input that is still too long to print is better known by its case's name.
const LARGEST_SHOWN: usize = 200;

pub struct Diagnosis {
    /// The case that failed, with the smallest input found in place of its own.
    pub failure: CaseResult,
    pub input_is: InputIs,
    pub pitfall: Option<&'static Pitfall>,
    /// All else that was learned: each is a heading and its sentence.
    pub notes: Vec<(&'static str, String)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum InputIs {
    Original,
    /// It is the original, and fails only after other calls.
    PassedAlone,
    Shrunk,
    Another,
}

impl Diagnosis {
    /// The call as it was, with no cause looked for.
    pub fn unexplained(failure: &CaseResult) -> Diagnosis {
        let (failure, input_is) = (failure.clone(), InputIs::Original);
        Diagnosis { failure, input_is, pitfall: None, notes: Vec::new() }
    }

    pub fn is_as_stored(&self) -> bool {
        matches!(self.input_is, InputIs::Original | InputIs::PassedAlone)
    }
}

pub fn find(
    submission: &mut Submission,
    judgement: &Judgement,
    main_failure: &CaseResult,
) -> Result<Diagnosis> {
    submission.restart_clock();
    let mut diagnosis = Diagnosis::unexplained(main_failure);
    let failures = alike(main_failure, judgement.counted());
    if passes_alone(submission, &failures)? {
        let sentence = "it passes this case alone, in a new process. The site too runs all cases \
            in one, so look for state that outlives a call, in a static or global variable.";
        diagnosis.notes.push(("Observed", sentence.into()));
        return Ok(Diagnosis { input_is: InputIs::PassedAlone, ..diagnosis });
    }

    let mut case_results = probing::gather(submission, judgement, main_failure)?;
    let time =
        |submission: &mut Submission, failure: &CaseResult| match failure.result.call.behaviour {
            Behaviour::OutOfTime => growth::measure(submission, &failure.case.instance),
            _ => Ok(None),
        };
    let mut growth = time(submission, main_failure)?;
    diagnosis.pitfall = probing::name(
        &case_results,
        main_failure,
        growth.as_ref().and_then(|grown| grown.doubling),
    );

    let plainest = failures
        .into_iter()
        .min_by_key(|case_result| misleads(&case_result.case, diagnosis.pitfall));
    diagnosis.failure = plainest.unwrap_or(main_failure).clone();
    // A large runaway only ends sooner when it is shrunk.
    if !main_failure.exceeds_limit()
        || diagnosis.failure.case.instance.scale() <= MAX_READABLE_SCALE
    {
        minimise(submission, &mut diagnosis, alike(main_failure, &case_results))?;
        growth = time(submission, &diagnosis.failure)?;
    }

    diagnosis.notes.extend(growth.map(|growth| ("Time", growth.sentence)));
    if diagnosis.pitfall.is_none() {
        // What the failures share has to hold for the one that is shown.
        case_results.push(diagnosis.failure.clone());
        diagnosis.notes.extend(
            probing::describe(&case_results, main_failure).map(|shared| ("Observed", shared)),
        );
    }
    Ok(diagnosis)
}

/// Those that fail as the lead does, and on its kind of input, from the smallest.
fn alike<'a>(
    main_failure: &CaseResult,
    case_results: impl IntoIterator<Item = &'a CaseResult>,
) -> Vec<&'a CaseResult> {
    let kind =
        |case_result: &CaseResult| (case_result.result.verdict, case_result.case.instance.kind());
    let mut alike: Vec<_> = case_results
        .into_iter()
        .filter(|case_result| kind(case_result) == kind(main_failure))
        .collect();
    alike.sort_by_cached_key(|case_result| case_result.case.instance.scale());
    alike
}

fn passes_alone(submission: &mut Submission, failures: &[&CaseResult]) -> Result<bool> {
    for CaseResult { case, .. } in failures.iter().cycle().take(RUNS_ALONE) {
        submission.runner.stop_worker();
        if submission.call_briefly(&case.instance)?.verdict != Verdict::Accepted {
            return Ok(false);
        }
    }
    Ok(true)
}

/// A case that was written for another mistake would seem to name the cause. Less is better.
fn misleads(case: &Case, cause: Option<&Pitfall>) -> (bool, bool, bool) {
    let cause = cause.map(|pitfall| pitfall.id);
    let mut known = PROBLEMS.iter().flat_map(|problem| problem.pitfalls);
    let has_other_name =
        known.any(|known| case.name.starts_with(known.id) && Some(known.id) != cause);
    (case.pitfall != cause, case.pitfall.is_some(), has_other_name)
}

fn minimise(
    submission: &mut Submission,
    diagnosis: &mut Diagnosis,
    others: Vec<&CaseResult>,
) -> Result<()> {
    let own = &diagnosis.failure;
    let size = |case_result: &CaseResult| case_result.case.instance.input.size();
    let (mut smallest, mut input_is) = match shrink(submission, own)? {
        Some(shrunk) => (shrunk, InputIs::Shrunk),
        None => (own.clone(), InputIs::Original),
    };
    // The others had only a glance, which is no proof of a runaway.
    let is_fit = |other: &&CaseResult| !other.exceeds_limit() && size(other) <= LARGEST_SHOWN;
    for other in others.into_iter().filter(is_fit).take(OTHERS_SHRUNK) {
        if size(&smallest) > SMALL_ENOUGH && other.case.instance.input != own.case.instance.input {
            let other = shrink(submission, other)?.unwrap_or(other.clone());
            if size(&other) < size(&smallest) {
                (smallest, input_is) = (other, InputIs::Another);
            }
        }
    }
    if size(&smallest) <= LARGEST_SHOWN || own.case.origin == Origin::Generated {
        let Case { instance, stated, .. } = smallest.case;
        let case = Case { instance, stated, ..own.case.clone() };
        (diagnosis.failure, diagnosis.input_is) = (CaseResult { case, ..smallest }, input_is);
    }
    Ok(())
}
