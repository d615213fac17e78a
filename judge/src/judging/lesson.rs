//! Looking into a failure: its smallest form, and its cause.

use anyhow::Result;

use super::shrink::shrink;
use super::{Judgement, READABLE, Submission, Trial, Verdict, diagnose, growth};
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

pub struct Lesson {
    /// The case that failed, with the smallest input found in place of its own.
    pub failure: Trial,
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

impl Lesson {
    /// The call as it was, with no cause looked for.
    pub fn unexplained(failure: &Trial) -> Lesson {
        let (failure, input_is) = (failure.clone(), InputIs::Original);
        Lesson { failure, input_is, pitfall: None, notes: Vec::new() }
    }

    pub fn is_as_stored(&self) -> bool {
        matches!(self.input_is, InputIs::Original | InputIs::PassedAlone)
    }
}

pub fn find(submission: &mut Submission, judgement: &Judgement, lead: &Trial) -> Result<Lesson> {
    submission.restart_clock();
    let mut lesson = Lesson::unexplained(lead);
    let failures = alike(lead, judgement.counted());
    if passes_alone(submission, &failures)? {
        let sentence = "it passes this case alone, in a new process. The site too runs all cases \
            in one, so look for state that outlives a call, in a static or global variable.";
        lesson.notes.push(("Observed", sentence.into()));
        return Ok(Lesson { input_is: InputIs::PassedAlone, ..lesson });
    }

    let mut trials = diagnose::gather(submission, judgement, lead)?;
    let time = |submission: &mut Submission, failure: &Trial| match failure.ruling.call.behaviour {
        Behaviour::OutOfTime => growth::measure(submission, &failure.case.instance),
        _ => Ok(None),
    };
    let mut growth = time(submission, lead)?;
    lesson.pitfall =
        diagnose::name(&trials, lead, growth.as_ref().and_then(|grown| grown.doubling));

    let plainest = failures.into_iter().min_by_key(|trial| misleads(&trial.case, lesson.pitfall));
    lesson.failure = plainest.unwrap_or(lead).clone();
    // A large runaway only ends sooner when it is shrunk.
    if !lead.runs_away() || lesson.failure.case.instance.scale() <= READABLE {
        minimise(submission, &mut lesson, alike(lead, &trials))?;
        growth = time(submission, &lesson.failure)?;
    }

    lesson.notes.extend(growth.map(|growth| ("Time", growth.sentence)));
    if lesson.pitfall.is_none() {
        // What the failures share has to hold for the one that is shown.
        trials.push(lesson.failure.clone());
        lesson.notes.extend(diagnose::describe(&trials, lead).map(|shared| ("Observed", shared)));
    }
    Ok(lesson)
}

/// Those that fail as the lead does, and on its kind of input, from the smallest.
fn alike<'a>(lead: &Trial, trials: impl IntoIterator<Item = &'a Trial>) -> Vec<&'a Trial> {
    let kind = |trial: &Trial| (trial.ruling.verdict, trial.case.instance.kind());
    let mut alike: Vec<_> = trials.into_iter().filter(|trial| kind(trial) == kind(lead)).collect();
    alike.sort_by_cached_key(|trial| trial.case.instance.scale());
    alike
}

fn passes_alone(submission: &mut Submission, failures: &[&Trial]) -> Result<bool> {
    for Trial { case, .. } in failures.iter().cycle().take(RUNS_ALONE) {
        submission.runner.retire();
        if submission.glance(&case.instance)?.verdict != Verdict::Accepted {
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

fn minimise(submission: &mut Submission, lesson: &mut Lesson, others: Vec<&Trial>) -> Result<()> {
    let own = &lesson.failure;
    let size = |trial: &Trial| trial.case.instance.input.size();
    let (mut smallest, mut input_is) = match shrink(submission, own)? {
        Some(shrunk) => (shrunk, InputIs::Shrunk),
        None => (own.clone(), InputIs::Original),
    };
    // The others had only a glance, which is no proof of a runaway.
    let is_fit = |other: &&Trial| !other.runs_away() && size(other) <= LARGEST_SHOWN;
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
        (lesson.failure, lesson.input_is) = (Trial { case, ..smallest }, input_is);
    }
    Ok(())
}
