//! Naming a mistake, from what a solution does on many small inputs.

use anyhow::Result;

use super::growth::MAX_SMALL_SCALE;
use super::{CaseResult, Judgement, Stage, Submission, Verdict, observe};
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
    main_failure: &CaseResult,
) -> Result<Vec<CaseResult>> {
    let was_run = |case_result: &&CaseResult| case_result.result.verdict != Verdict::Skipped;
    let mut case_results: Vec<CaseResult> = judgement.counted().filter(was_run).cloned().collect();
    let mut stored = store::small(submission.problem);
    stored.retain(|Case { instance, .. }| {
        let is_new = case_results
            .iter()
            .all(|case_result| case_result.case.instance.input != instance.input);
        is_new && instance.beyond.is_none() && instance.input.size() <= MAX_SMALL_SCALE
    });
    let generated = Instance::generated(submission.problem, PROBE_SEED).take(GENERATED_PROBES);

    // Running away on another kind of input would use up the time, and tell nothing of the lead.
    let runaways = Vec::from_iter(
        case_results
            .iter()
            .filter(|case_result| case_result.exceeds_limit())
            .map(|case_result| case_result.case.instance.kind()),
    );
    let is_aside = |case: &Case| {
        let kind = case.instance.kind();
        !main_failure.exceeds_limit()
            && kind != main_failure.case.instance.kind()
            && runaways.contains(&kind)
    };

    for mut cases in [stored, generated.map(Case::generated).collect()] {
        // A runaway gets only so many tries, and the smallest inputs say the most about it.
        if case_results.iter().any(|case_result| case_result.result.call.ended_worker) {
            cases.sort_by_cached_key(|case| case.instance.scale());
        }
        for case in cases {
            if !is_aside(&case) && submission.has_time_for(Stage::Probes) {
                let result = submission.call_briefly(&case.instance)?;
                case_results.push(CaseResult { case, counts: true, result });
            }
        }
    }
    Ok(case_results)
}

/// The first mistake whose sign holds. `doubling` is what twice the input does to the time.
pub fn name(
    case_results: &[CaseResult],
    main_failure: &CaseResult,
    doubling: Option<f64>,
) -> Option<&'static Pitfall> {
    let (probes, instance) = (probes(case_results, main_failure), &main_failure.case.instance);
    // With two mistakes, the failures of the leading kind may still show one of them.
    let alike = |probe: &&Probe| !probe.failed || probe.instance.kind() == instance.kind();
    [probes.iter().collect(), probes.iter().filter(alike).collect()].into_iter().find_map(
        |probes| {
            let evidence = Evidence { probes, doubling };
            instance.problem.pitfalls.iter().copied().find(|pitfall| (pitfall.detector)(&evidence))
        },
    )
}

/// What the failures have in common, for when they have no name.
pub fn describe(case_results: &[CaseResult], main_failure: &CaseResult) -> Option<String> {
    let probes = probes(case_results, main_failure);
    observe::shared(&Evidence { probes: probes.iter().collect(), doubling: None })
}

fn probes<'a>(case_results: &'a [CaseResult], main_failure: &CaseResult) -> Vec<Probe<'a>> {
    // Many solutions stumble on equal ends or odd inputs besides making the mistake that matters.
    let kinds = [Kind::Path, Kind::NoPath, main_failure.case.instance.kind()];
    // A glance proves nothing against a solution that met no real limit.
    let is_conclusive = |case_result: &&CaseResult| {
        kinds.contains(&case_result.case.instance.kind())
            && (main_failure.exceeds_limit() || !case_result.exceeds_limit())
    };
    let probe = |CaseResult { case, result, .. }: &'a CaseResult| Probe {
        instance: &case.instance,
        graph: case.instance.graph(),
        behaviour: &result.call.behaviour,
        failed: result.verdict.is_failure(),
    };
    case_results.iter().filter(is_conclusive).map(probe).collect()
}
