//! Naming a mistake, from what a solution does on many small inputs.

use std::borrow::Cow;
use std::time::Duration;

use anyhow::Result;

use super::budget::Stage;
use super::replay::Replayed;
use super::submission::Submission;
use super::trend::{self, Trend};
use super::verdict::{Ruling, Verdict};
use crate::case::store;
use crate::problem::instance::{Instance, Kind};
use crate::problem::pitfall::{Evidence, Pitfall, Probe};

const PROBE_SEED: u64 = 2;
const GENERATED_PROBES: usize = 1_200;
const LARGEST_PROBE: usize = 1_000;
const MOST_DEATHS: usize = 12;

pub type Tried<'a> = (Cow<'a, Instance>, Cow<'a, Ruling>);

/// What the solution does on the cases that were run, on the other small built-in ones, and on
/// generated inputs.
pub fn gather<'a>(
    submission: &mut Submission,
    cases: impl Iterator<Item = &'a Replayed<'a>>,
) -> Result<Vec<Tried<'a>>> {
    let mut tried: Vec<Tried> = cases
        .filter(|replayed| replayed.ruling.verdict != Verdict::Skipped)
        .map(|Replayed { case, ruling, .. }| (Cow::Borrowed(&case.instance), Cow::Borrowed(ruling)))
        .collect();
    let mut stored: Vec<Instance> = store::built_in(submission.problem, 64 << 10)
        .into_iter()
        .map(|case| case.instance)
        .collect();
    stored.retain(|instance| {
        instance.beyond.is_none()
            && instance.input.size() <= LARGEST_PROBE
            && tried.iter().all(|(known, _)| known.input != instance.input)
    });
    let generated = Instance::generated(submission.problem, PROBE_SEED).take(GENERATED_PROBES);

    for mut instances in [stored, generated.collect()] {
        // A runaway gets only so many tries, and the smallest inputs say the most about it.
        if tried.iter().any(|(_, ruling)| ruling.call.ended_worker) {
            instances.sort_by_cached_key(Instance::scale);
        }
        let (mut deaths, mut waited) = (0, Duration::ZERO);
        for instance in instances {
            if deaths == MOST_DEATHS
                || waited > submission.pace / 2
                || !submission.budget.allows(Stage::Diagnosis)
            {
                break;
            }
            let patience = submission.patience(&instance);
            let ruling = submission.attempt(&instance, submission.quick_limits(patience))?;
            if ruling.call.ended_worker {
                (deaths, waited) = (deaths + 1, waited + patience);
            }
            tried.push((Cow::Owned(instance), Cow::Owned(ruling)));
        }
    }
    Ok(tried)
}

/// The mistake behind the leading failure, or else what the failures have in common.
pub fn diagnose(tried: &[Tried], lead: &Replayed) -> Result<&'static Pitfall, Vec<Trend>> {
    let kind = lead.case.instance.kind();
    // A quick limit proves nothing against a solution that met no real one.
    let is_telling = |(_, ruling): &&Tried| {
        lead.ruling.call.behaviour.runs_away() || !ruling.call.behaviour.runs_away()
    };
    let probes: Vec<Probe> = tried
        .iter()
        .filter(is_telling)
        .map(|(instance, ruling)| Probe {
            instance,
            graph: instance.graph(),
            behaviour: &ruling.call.behaviour,
            failed: ruling.verdict.is_failure(),
        })
        .collect();
    let among = |keep: &dyn Fn(&Probe) -> bool| {
        Evidence(probes.iter().filter(|probe| keep(probe)).collect())
    };
    let name = |evidence: &Evidence| {
        lead.case.instance.problem.pitfalls.iter().copied().find(|pitfall| (pitfall.sign)(evidence))
    };

    // Many solutions stumble on equal ends or odd inputs besides making the mistake that matters.
    let is_ordinary = |probe: &Probe| matches!(probe.instance.kind(), Kind::Path | Kind::NoPath);
    let all = among(&|probe| is_ordinary(probe) || probe.instance.kind() == kind);
    // With two mistakes, the failures of the leading kind may still show one of them.
    let alike =
        among(&|probe| probe.instance.kind() == kind || is_ordinary(probe) && !probe.failed);
    name(&all).or_else(|| name(&alike)).ok_or_else(|| trend::of(&all))
}
