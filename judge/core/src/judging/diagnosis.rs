//! Explaining a failure: its smallest form, and its cause.

use anyhow::Result;

use super::repeatability;
use super::shrink::shrink;
use super::{
    CaseResult, Judgement, MAX_READABLE_SCALE, Stage, Submission, Verdict, growth, probing,
};
use crate::case::{Case, Origin, own};
use crate::model::Behaviour;
use crate::problem::pitfall::{MAX_TINY_STATES, Pitfall, Symptom};
use crate::problem::{Lesson, PROBLEMS};

/// If a shrunk input still has more items than this, other failures are shrunk as well.
const SMALL_ENOUGH: usize = 5;
/// At most this many other failures are shrunk.
const OTHERS_SHRUNK: usize = 4;
/// An input with more items than this is not printed, so its case is shown and not its shrunk form.
const LARGEST_SHOWN: usize = 200;
/// A large case is made again only below this size. A larger input is no easier to read than the case.
const LARGEST_REMADE: usize = 2_000;

#[derive(Clone)]
pub struct Diagnosis {
    /// The case that failed, with the smallest input found in place of its own.
    pub failure: CaseResult,
    pub input_is: InputIs,
    pub pitfall: Option<&'static Pitfall>,
    /// The pitfall may explain only some of the failures. That is no proof of a second bug.
    pub may_have_another_bug: bool,
    /// A tiny input that missed its short timeout, when the main failure is of another kind.
    pub endless: Option<Case>,
    /// Each is a heading and its sentence.
    pub notes: Vec<(&'static str, String)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum InputIs {
    Original,
    /// It is the original, and it passes in a new process.
    PassedAlone,
    Shrunk,
}

impl Diagnosis {
    /// The call as it was, with no cause.
    pub fn unexplained(failure: &CaseResult) -> Diagnosis {
        Diagnosis {
            failure: failure.clone(),
            input_is: InputIs::Original,
            pitfall: None,
            may_have_another_bug: false,
            endless: None,
            notes: Vec::new(),
        }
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
    let mut diagnosis = Diagnosis::unexplained(main_failure);
    // No pitfall makes a solution wait, and each further call that blocks would cost seconds.
    if main_failure.result.call.behaviour.is_waiting() {
        return Ok(diagnosis);
    }
    let repeatability = repeatability::check(submission, judgement, main_failure)?;
    diagnosis.notes.extend(repeatability.describe().map(|sentence| ("Observed", sentence.into())));
    if repeatability.passes_alone() {
        return Ok(Diagnosis { input_is: InputIs::PassedAlone, ..diagnosis });
    }
    match judgement.problem.lesson {
        Some(lesson) => find_pitfall(lesson, submission, judgement, main_failure, diagnosis),
        None => without_lesson(submission, diagnosis),
    }
}

fn without_lesson(submission: &mut Submission, mut diagnosis: Diagnosis) -> Result<Diagnosis> {
    let CaseResult { case, result, .. } = diagnosis.failure.clone();
    let listing = case.instance.problem.listing;
    // A smaller input might only miss a short timeout, which proves nothing.
    if result.verdict == Verdict::TimeLimit {
        if let Some(aim) = listing.and_then(|own| own.aim) {
            let cause = match case.name.starts_with(own::LARGE) {
                true => "your code is right on the small inputs, and too slow on this one",
                false => "either your code never ends, or it does far too much work",
            };
            diagnosis.notes.push(("Time", format!("{cause}. Aim for {aim} time.")));
        }
        return Ok(diagnosis);
    }
    if let Some(smaller) = smaller_of_its_shape(submission, &case, result.verdict)? {
        diagnosis.failure = smaller;
    }
    // A person knows the examples in their own file, so those are shown as they are.
    if case.origin == Origin::Generated || listing.is_some() {
        minimise(submission, &mut diagnosis, Symptom::AnyFailure, Vec::new())?;
    }
    Ok(diagnosis)
}

/// A large case is too long to shrink item by item, so it is made again at growing sizes.
fn smaller_of_its_shape(
    submission: &mut Submission,
    case: &Case,
    verdict: Verdict,
) -> Result<Option<CaseResult>> {
    let sizes = |full: usize| {
        let doubling = std::iter::successors(Some(2), |size| Some(size * 2));
        doubling.take_while(move |&size| size < full.min(LARGEST_REMADE))
    };
    for instance in own::resized(case, sizes).into_iter().flatten() {
        let result = submission.call_briefly(&instance)?;
        if result.verdict == verdict {
            return Ok(Some(CaseResult { case: Case::generated(instance), counts: true, result }));
        }
    }
    Ok(None)
}

fn find_pitfall(
    lesson: &Lesson,
    submission: &mut Submission,
    judgement: &Judgement,
    main_failure: &CaseResult,
    mut diagnosis: Diagnosis,
) -> Result<Diagnosis> {
    let mut results = probing::gather(submission, judgement, main_failure)?;
    let mut growth = measure_growth(submission, main_failure)?;
    let doubling = growth.as_ref().and_then(|growth| growth.doubling);
    let mut symptom = Symptom::AnyFailure;
    let mut shown = (alike(main_failure, judgement.counted()), alike(main_failure, &results));
    if let Some(named) = probing::name(lesson, &results, main_failure, doubling)
        && let Some(fitting) = showing(named.symptom, main_failure, judgement, &results)
    {
        (symptom, shown) = (named.symptom, fitting);
        diagnosis.pitfall = Some(named.pitfall);
        diagnosis.may_have_another_bug = !named.explains_every_failure;
    }
    if !main_failure.exceeds_limit() {
        diagnosis.endless = endless_input(submission, main_failure, &results)?;
    }

    let (candidates, others) = shown;
    let best = candidates.into_iter().min_by_key(|own| relevance(&own.case, diagnosis.pitfall));
    diagnosis.failure = best.unwrap_or(main_failure).clone();
    // A large input that is too slow would only pass if it were shrunk.
    if !main_failure.exceeds_limit()
        || diagnosis.failure.case.instance.scale() <= MAX_READABLE_SCALE
    {
        minimise(submission, &mut diagnosis, symptom, others)?;
        growth = measure_growth(submission, &diagnosis.failure)?;
    }

    diagnosis.notes.extend(growth.map(|growth| ("Time", growth.sentence)));
    if diagnosis.pitfall.is_none() {
        // What is said about all the failures must also be true of the one that is shown.
        results.push(diagnosis.failure.clone());
        let shared = probing::describe(lesson, &results, main_failure);
        diagnosis.notes.extend(shared.map(|shared| ("Observed", shared)));
    }
    Ok(diagnosis)
}

fn measure_growth(
    submission: &mut Submission,
    failure: &CaseResult,
) -> Result<Option<growth::Growth>> {
    match failure.result.call.behaviour {
        Behaviour::OutOfTime => growth::measure(submission, &failure.case.instance),
        _ => Ok(None),
    }
}

/// A tiny input on which the solution seems never to end.
fn endless_input(
    submission: &mut Submission,
    main_failure: &CaseResult,
    results: &[CaseResult],
) -> Result<Option<Case>> {
    let is_endless =
        |own: &&CaseResult| own.exceeds_limit() && own.case.instance.reached <= MAX_TINY_STATES;
    let Some(smallest) =
        results.iter().filter(is_endless).min_by_key(|own| own.case.instance.scale())
    else {
        return Ok(None);
    };
    // A slow set-up also misses a short timeout, so a call that is known to end goes first.
    if submission.call_briefly(&main_failure.case.instance)?.call.behaviour.exceeds_limit() {
        return Ok(None);
    }
    let instance = &smallest.case.instance;
    let again = submission.attempt_for(submission.budget.short_timeout(instance) * 2, instance)?;
    let is_endless =
        again.call.behaviour.exceeds_limit() && again.call.behaviour != Behaviour::Blocked;
    Ok(is_endless.then(|| smallest.case.clone()))
}

/// The failures with the main failure's verdict and kind of input, from the smallest.
fn alike<'a>(
    main_failure: &CaseResult,
    results: impl IntoIterator<Item = &'a CaseResult>,
) -> Vec<&'a CaseResult> {
    let kind = |own: &CaseResult| (own.result.verdict, own.case.instance.kind());
    let mut alike =
        Vec::from_iter(results.into_iter().filter(|own| kind(own) == kind(main_failure)));
    alike.sort_by_cached_key(|own| own.case.instance.scale());
    alike
}

/// The input that is shown beside a cause has to be one that it causes. These are the cases that
/// may be shown, and all the results that may be shrunk.
fn showing<'a>(
    symptom: Symptom,
    main_failure: &CaseResult,
    judgement: &'a Judgement,
    results: &'a [CaseResult],
) -> Option<(Vec<&'a CaseResult>, Vec<&'a CaseResult>)> {
    if symptom == Symptom::AnyFailure {
        return Some((alike(main_failure, judgement.counted()), alike(main_failure, results)));
    }
    let shows_it = |own: &&CaseResult| {
        own.result.verdict == main_failure.result.verdict
            && symptom.is_shown_by(&own.case.instance, &own.result.call.behaviour)
    };
    let first = results.iter().filter(shows_it).min_by_key(|own| own.case.instance.kind())?;
    let fitting = alike(first, results.iter().filter(shows_it));
    Some((fitting.clone(), fitting))
}

/// A case that was written for another pitfall would seem to name the cause. The best comes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Relevance {
    WrittenForThisPitfall,
    Neutral,
    NamedLikeAnotherPitfall,
    WrittenForAnotherPitfall,
}

fn relevance(case: &Case, cause: Option<&Pitfall>) -> Relevance {
    let cause = cause.map(|pitfall| pitfall.id);
    let mut known = PROBLEMS.iter().flat_map(|problem| problem.pitfalls());
    match case.pitfall {
        Some(id) if Some(id) == cause => Relevance::WrittenForThisPitfall,
        Some(_) => Relevance::WrittenForAnotherPitfall,
        None if known.any(|own| case.name.starts_with(own.id) && Some(own.id) != cause) => {
            Relevance::NamedLikeAnotherPitfall
        }
        None => Relevance::Neutral,
    }
}

fn minimise(
    submission: &mut Submission,
    diagnosis: &mut Diagnosis,
    symptom: Symptom,
    others: Vec<&CaseResult>,
) -> Result<()> {
    let own = &diagnosis.failure;
    let size = |failure: &CaseResult| failure.case.instance.size;
    let deadline = submission.deadline(Stage::Shrinking);
    let (mut smallest, mut input_is) = match shrink(submission, own, symptom, deadline)? {
        Some(shrunk) => (shrunk, InputIs::Shrunk),
        None => (own.clone(), InputIs::Original),
    };
    // The others had only a short timeout, and missing that proves nothing.
    let is_usable = |other: &&CaseResult| !other.exceeds_limit() && size(other) <= LARGEST_SHOWN;
    for other in others.into_iter().filter(is_usable).take(OTHERS_SHRUNK) {
        if size(&smallest) > SMALL_ENOUGH && other.case.instance.input != own.case.instance.input {
            let other = shrink(submission, other, symptom, deadline)?.unwrap_or(other.clone());
            if size(&other) < size(&smallest) {
                (smallest, input_is) = (other, InputIs::Shrunk);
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
