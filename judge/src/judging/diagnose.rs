//! Naming a mistake, by comparing a solution with the known wrong ones on many small inputs.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::outcome::Verdict;
use super::replay::Replayed;
use super::submission::Submission;
use crate::model::AnswerKind;
use crate::problem::instance::Instance;
use crate::problem::pitfall::{Behaviour, Pitfall};

const PROBE_SEED: u64 = 2;
const PROBES: usize = 1_500;
const MOST_STUCK_PROBES: usize = 12;
const PROBING_TIME: Duration = Duration::from_millis(1_200);
const COMPARING_TIME: Duration = Duration::from_millis(400);
const FEWEST_COMPARED: usize = 50;
/// Failing a larger case may only mean being slow, unless the case was built for a pitfall.
const LARGEST_TELLING_CASE: usize = 100;

/// The share of the inputs that either fails, on which a solution and a wrong one must fail alike.
const ALIKE: f64 = 0.75;
/// Less will do when the mistake's symptom is in every failure.
const ALIKE_WITH_SYMPTOM: f64 = 0.1;

struct Observation {
    instance: Instance,
    /// `None` for a right answer.
    failure: Option<Behaviour>,
}

pub fn diagnose<'a>(
    submission: &mut Submission,
    cases: impl Iterator<Item = &'a Replayed<'a>>,
) -> Result<Option<&'static Pitfall>> {
    let is_telling = |Replayed { case, .. }: &&Replayed| {
        case.pitfall.is_some() || case.instance.input.size() <= LARGEST_TELLING_CASE
    };
    let (mut observations, mut untried) = (Vec::new(), Vec::new());
    for Replayed { case, outcome, .. } in cases.filter(is_telling) {
        match outcome.verdict {
            Verdict::Skipped => untried.extend(case.pitfall.map(|_| case.instance.clone())),
            _ => observations.push(Observation {
                instance: case.instance.clone(),
                failure: outcome.behaviour.clone(),
            }),
        }
    }
    let gets_stuck = observations.iter().any(|seen| seen.failure == Some(Behaviour::Stuck));
    let generated = Instance::generated(submission.problem, PROBE_SEED).take(PROBES);
    observations.extend(probe(submission, untried.into_iter().chain(generated), gets_stuck)?);

    // Many solutions stumble on equal ends or odd inputs besides making the mistake that matters.
    let is_ordinary = |seen: &Observation| {
        let graph = seen.instance.graph();
        seen.instance.beyond.is_none() && graph.start != graph.goal
    };
    if observations.iter().any(|seen| seen.failure.is_some() && is_ordinary(seen)) {
        observations.retain(is_ordinary);
    }

    // What never finds a path, however near the end is, may be stuck for any reason.
    let mut solvable = observations.iter().filter(|seen| seen.instance.has_path());
    if solvable.all(|seen| seen.failure == Some(Behaviour::Stuck)) {
        return Ok(None);
    }

    let rated = submission
        .problem
        .pitfalls
        .iter()
        .copied()
        .filter_map(|pitfall| Some((pitfall, likeness(pitfall, &observations)?)));
    Ok(rated.rev().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(pitfall, _)| pitfall))
}

fn probe(
    submission: &mut Submission,
    instances: impl Iterator<Item = Instance>,
    gets_stuck: bool,
) -> Result<Vec<Observation>> {
    let (start, limits) = (Instant::now(), submission.quick_limits());
    let (mut observations, mut stuck) = (Vec::new(), 0);
    for instance in instances {
        let mut outcome = submission.attempt(&instance, limits)?;
        if outcome.verdict == Verdict::TimeLimit {
            // A busy machine can miss so short a limit once.
            outcome = submission.attempt(&instance, limits)?;
        }
        stuck += usize::from(outcome.is_stuck());
        if gets_stuck || !outcome.is_stuck() {
            observations.push(Observation { instance, failure: outcome.behaviour });
        }
        if stuck == MOST_STUCK_PROBES || start.elapsed() > PROBING_TIME {
            break;
        }
    }
    Ok(observations)
}

/// How like this mistake the solution behaves, from 0 to 1, or `None` if not enough to say so.
fn likeness(pitfall: &Pitfall, observations: &[Observation]) -> Option<f64> {
    let start = Instant::now();
    let compare = |seen: &Observation| Comparison::new(pitfall, seen);

    // A few failures are enough to rule most mistakes out.
    let failed: Vec<&Observation> =
        observations.iter().filter(|seen| seen.failure.is_some()).collect();
    let sample: Vec<Comparison> =
        failed.iter().copied().step_by(failed.len() / 8 + 1).map(compare).collect();
    let explained =
        sample.iter().filter(|one| one.has_symptom || one.ways.contains(&Way::FailsAlike)).count();
    if explained * 2 <= sample.len() {
        return None;
    }

    let in_time = observations
        .iter()
        .zip(0..)
        .take_while(|(_, done)| *done < FEWEST_COMPARED || start.elapsed() < COMPARING_TIME);
    let comparisons: Vec<Comparison> = in_time.map(|(seen, _)| compare(seen)).collect();
    let is_symptomatic = comparisons
        .iter()
        .zip(observations)
        .all(|(one, seen)| one.has_symptom || seen.failure.is_none());
    let enough = if is_symptomatic { ALIKE_WITH_SYMPTOM } else { ALIKE };
    let of_way = |way: usize| {
        let count = |kind| comparisons.iter().filter(|one| one.ways[way] == kind).count() as f64;
        // Failing with the symptom, but with another answer, is weaker evidence.
        let agreement = count(Way::FailsAlike) + 0.8 * count(Way::FailsWithSymptom);
        agreement / (comparisons.len() as f64 - count(Way::BothPass))
    };
    (0..comparisons[0].ways.len()).map(of_way).reduce(f64::max).filter(|&best| best >= enough)
}

/// One observation beside each way of making a mistake.
struct Comparison {
    has_symptom: bool,
    ways: Vec<Way>,
}

#[derive(Clone, Copy, PartialEq)]
enum Way {
    BothPass,
    FailsAlike,
    FailsWithSymptom,
    Differs,
}

impl Comparison {
    fn new(pitfall: &Pitfall, Observation { instance, failure }: &Observation) -> Comparison {
        let probe = instance.probe(100_000);
        let has_symptom = failure
            .as_ref()
            .zip(pitfall.symptom)
            .is_some_and(|(did, symptom)| symptom(&probe, did));
        let compare = |known: Behaviour| match (failure, instance.rejects(&known)) {
            (None, false) => Way::BothPass,
            (Some(did), true) if is_alike(probe.answer_kind, did, &known) => Way::FailsAlike,
            (Some(_), true) if has_symptom => Way::FailsWithSymptom,
            _ => Way::Differs,
        };
        Comparison { has_symptom, ways: (pitfall.wrong)(&probe).into_iter().map(compare).collect() }
    }
}

fn is_alike(answer_kind: AnswerKind, a: &Behaviour, b: &Behaviour) -> bool {
    match (a, b) {
        (Behaviour::Answers(a), Behaviour::Answers(b)) => {
            answer_kind.essence(a) == answer_kind.essence(b)
        }
        _ => a == b,
    }
}
