//! Looking into a failure: its smallest form, and its cause.

use std::borrow::Cow;

use anyhow::Result;

use super::Judgement;
use super::diagnose::{self, Tried};
use super::growth::{self, Slowness};
use super::replay::Replayed;
use super::shrink::{shrink, weight};
use super::submission::Submission;
use super::trend::Trend;
use super::verdict::{Ruling, Verdict};
use crate::case::{Case, Origin};
use crate::model::Behaviour;
use crate::problem::PROBLEMS;
use crate::problem::instance::Instance;
use crate::problem::pitfall::Pitfall;

/// A shrink can stall, so above this size a few other failures are shrunk in case they do better.
const SMALL_ENOUGH: usize = 5;
const OTHERS_SHRUNK: usize = 4;
/// An input that is still too long to print is better known by its case's name.
const LARGEST_SHOWN: usize = 200;
/// A larger runaway only ends sooner when it is shrunk.
const LARGEST_RUNAWAY_SHRUNK: usize = 40;

pub struct Lesson {
    /// The case that failed, with the smallest input found in place of its own.
    pub failure: Replayed<'static>,
    pub input_is: InputIs,
    pub cause: Cause,
    pub slowness: Option<Slowness>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum InputIs {
    Original,
    Shrunk,
    Another,
}

pub enum Cause {
    Known(&'static Pitfall),
    /// The failing inputs pass in a process of their own.
    EarlierCalls,
    Unknown(Vec<Trend>),
}

impl Lesson {
    fn plain(failure: &Replayed, cause: Cause) -> Lesson {
        let case = Cow::Owned(failure.case.clone().into_owned());
        let failure = Replayed { case, counts: failure.counts, ruling: failure.ruling.clone() };
        Lesson { failure, input_is: InputIs::Original, cause, slowness: None }
    }

    /// The call as it was, with no cause looked for.
    pub fn unexplained(failure: &Replayed) -> Lesson {
        Lesson::plain(failure, Cause::Unknown(Vec::new()))
    }

    pub fn pitfall(&self) -> Option<&'static Pitfall> {
        if let Cause::Known(pitfall) = self.cause { Some(pitfall) } else { None }
    }
}

pub fn find(submission: &mut Submission, judgement: &Judgement, lead: &Replayed) -> Result<Lesson> {
    let is_alike = |instance: &Instance, ruling: &Ruling| {
        ruling.verdict == lead.ruling.verdict && instance.kind() == lead.case.instance.kind()
    };
    let mut alike: Vec<&Replayed> = judgement.failures();
    alike.retain(|failure| is_alike(&failure.case.instance, &failure.ruling));
    if passes_alone(submission, &alike)? {
        return Ok(Lesson::plain(lead, Cause::EarlierCalls));
    }

    let mut tried = diagnose::gather(submission, judgement.counted())?;
    let cause = diagnose::diagnose(&tried, lead).map_or_else(Cause::Unknown, Cause::Known);
    // A case that was written for another mistake would seem to name the cause.
    let named = if let Cause::Known(pitfall) = cause { Some(pitfall.id) } else { None };
    let misleads = |case: &Case| {
        let mut known = PROBLEMS.iter().flat_map(|problem| problem.pitfalls);
        let has_other_name =
            known.any(|pitfall| case.name.starts_with(pitfall.id) && Some(pitfall.id) != named);
        (case.pitfall != named, case.pitfall.is_some(), has_other_name)
    };
    let shown = alike.iter().copied().min_by_key(|failure| misleads(&failure.case)).unwrap_or(lead);
    let mut lesson = Lesson::plain(shown, cause);

    let runs_away = shown.ruling.call.behaviour.runs_away();
    let others = tried.iter().filter(|(instance, ruling)| !runs_away && is_alike(instance, ruling));
    if !runs_away || shown.case.instance.scale() <= LARGEST_RUNAWAY_SHRUNK {
        minimise(submission, &mut lesson, others.collect())?;
    }
    // What the failures share has to hold for the one that is shown.
    if lesson.pitfall().is_none() && lesson.input_is != InputIs::Original {
        let Replayed { case, ruling, .. } = &lesson.failure;
        tried.push((Cow::Owned(case.instance.clone()), Cow::Owned(ruling.clone())));
        lesson.cause = Cause::Unknown(diagnose::diagnose(&tried, lead).err().unwrap_or_default());
    }
    if lesson.failure.ruling.call.behaviour == Behaviour::OutOfTime {
        lesson.slowness = growth::measure(submission, &lesson.failure.case.instance)?;
    }
    Ok(lesson)
}

/// Several runs, since a solution that depends on a hash set's order may pass one by chance.
fn passes_alone(submission: &mut Submission, failures: &[&Replayed]) -> Result<bool> {
    for Replayed { case, ruling, .. } in failures.iter().cycle().take(6) {
        let quick = submission.quick_limits(submission.patience(&case.instance));
        let limits = if ruling.call.behaviour.runs_away() { quick } else { submission.limits };
        submission.runner.restart()?;
        if submission.attempt(&case.instance, limits)?.verdict != Verdict::Accepted {
            return Ok(false);
        }
    }
    Ok(true)
}

fn minimise(
    submission: &mut Submission,
    lesson: &mut Lesson,
    mut others: Vec<&Tried>,
) -> Result<()> {
    let Replayed { case, ruling, .. } = &lesson.failure;
    let mut found = Vec::from_iter(
        shrink(submission, &case.instance, ruling)?.map(|own| (own, InputIs::Shrunk)),
    );
    let mut least = found.first().map_or(&case.instance, |((own, _), _)| own).input.size();

    others.retain(|(instance, _)| {
        instance.input != case.instance.input && instance.input.size() <= LARGEST_SHOWN
    });
    others.sort_by_cached_key(|(instance, _)| instance.input.size());
    for (instance, ruling) in others.into_iter().take(OTHERS_SHRUNK) {
        if least <= SMALL_ENOUGH {
            break;
        }
        let other = shrink(submission, instance, ruling)?;
        let other =
            other.unwrap_or_else(|| (instance.clone().into_owned(), ruling.clone().into_owned()));
        if other.0.input.size() < least {
            least = other.0.input.size();
            found.push((other, InputIs::Another));
        }
    }

    let smallest = found.into_iter().min_by_key(|((instance, _), _)| weight(&instance.input));
    if let Some(((instance, ruling), input_is)) = smallest
        && (least <= LARGEST_SHOWN || case.origin == Origin::Generated)
    {
        let stated = Some(instance.expected.clone());
        let case = Case { instance, stated, ..case.clone().into_owned() };
        lesson.failure = Replayed { case: Cow::Owned(case), counts: true, ruling };
        lesson.input_is = input_is;
    }
    Ok(())
}
