//! Naming a mistake, from what a solution does on many small inputs.

use anyhow::Result;

use super::growth::SMALL;
use super::{Judgement, Stage, Submission, Trial, Verdict, observe};
use crate::case::{Case, store};
use crate::problem::instance::{Instance, Kind};
use crate::problem::pitfall::{Evidence, Pitfall, Probe};

const PROBE_SEED: u64 = 2;
/// Enough for the rarest named mistake, two ends that take turns by node, to show several times.
const GENERATED_PROBES: usize = 1_200;

/// The cases that were run, and then a glance at the other small ones and at generated inputs.
pub fn gather(
    submission: &mut Submission,
    judgement: &Judgement,
    lead: &Trial,
) -> Result<Vec<Trial>> {
    let was_run = |trial: &&Trial| trial.ruling.verdict != Verdict::Skipped;
    let mut trials: Vec<Trial> = judgement.counted().filter(was_run).cloned().collect();
    let mut stored = store::small(submission.problem);
    stored.retain(|Case { instance, .. }| {
        let is_new = trials.iter().all(|trial| trial.case.instance.input != instance.input);
        is_new && instance.beyond.is_none() && instance.input.size() <= SMALL
    });
    let generated = Instance::generated(submission.problem, PROBE_SEED).take(GENERATED_PROBES);

    // Running away on another kind of input would use up the time, and tell nothing of the lead.
    let runaways = Vec::from_iter(
        trials.iter().filter(|trial| trial.runs_away()).map(|trial| trial.case.instance.kind()),
    );
    let is_aside = |case: &Case| {
        let kind = case.instance.kind();
        !lead.runs_away() && kind != lead.case.instance.kind() && runaways.contains(&kind)
    };

    for mut cases in [stored, generated.map(Case::generated).collect()] {
        // A runaway gets only so many tries, and the smallest inputs say the most about it.
        if trials.iter().any(|trial| trial.ruling.call.ended_worker) {
            cases.sort_by_cached_key(|case| case.instance.scale());
        }
        for case in cases {
            if !is_aside(&case) && submission.has_time_for(Stage::Probes) {
                let ruling = submission.glance(&case.instance)?;
                trials.push(Trial { case, counts: true, ruling });
            }
        }
    }
    Ok(trials)
}

/// The first mistake whose sign holds. `doubling` is what twice the input does to the time.
pub fn name(trials: &[Trial], lead: &Trial, doubling: Option<f64>) -> Option<&'static Pitfall> {
    let (probes, instance) = (probes(trials, lead), &lead.case.instance);
    // With two mistakes, the failures of the leading kind may still show one of them.
    let alike = |probe: &&Probe| !probe.failed || probe.instance.kind() == instance.kind();
    [probes.iter().collect(), probes.iter().filter(alike).collect()].into_iter().find_map(
        |probes| {
            let evidence = Evidence { probes, doubling };
            instance.problem.pitfalls.iter().copied().find(|pitfall| (pitfall.sign)(&evidence))
        },
    )
}

/// What the failures have in common, for when they have no name.
pub fn describe(trials: &[Trial], lead: &Trial) -> Option<String> {
    let probes = probes(trials, lead);
    observe::shared(&Evidence { probes: probes.iter().collect(), doubling: None })
}

fn probes<'a>(trials: &'a [Trial], lead: &Trial) -> Vec<Probe<'a>> {
    // Many solutions stumble on equal ends or odd inputs besides making the mistake that matters.
    let kinds = [Kind::Path, Kind::NoPath, lead.case.instance.kind()];
    // A glance proves nothing against a solution that met no real limit.
    let is_telling = |trial: &&Trial| {
        kinds.contains(&trial.case.instance.kind()) && (lead.runs_away() || !trial.runs_away())
    };
    let probe = |Trial { case, ruling, .. }: &'a Trial| Probe {
        instance: &case.instance,
        graph: case.instance.graph(),
        behaviour: &ruling.call.behaviour,
        failed: ruling.verdict.is_failure(),
    };
    trials.iter().filter(is_telling).map(probe).collect()
}
