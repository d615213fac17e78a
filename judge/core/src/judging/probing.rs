//! Running a solution on many small inputs, and naming the pitfall that its answers show.

use anyhow::Result;

use super::budget::{Timeouts, is_wide};
use super::{CaseResult, Judgement, Stage, Submission, Verdict, observe};
use crate::case::{Case, store};
use crate::model::Behaviour;
use crate::problem::Lesson;
use crate::problem::instance::{Instance, Kind};
use crate::problem::pitfall::{Evidence, MAX_SMALL_SCALE, Pitfall, Probe, Symptom, two_faults};

const PROBE_SEED: u64 = 2;
/// With this many inputs, even the rarest pitfall, `per-node-bidirectional`, fails several times.
const GENERATED_PROBES: usize = 1_200;
/// If the main failure is a timeout, each kind of input is tried until it has timed out this often.
const TIMEOUTS_PER_KIND: usize = 4;

/// The cases that were run, then the other small ones, then generated inputs.
pub fn gather(
    submission: &mut Submission,
    judgement: &Judgement,
    main_failure: &CaseResult,
) -> Result<Vec<CaseResult>> {
    let (mut results, mut timeouts) = (Vec::new(), Timeouts::default());
    for own in judgement.counted().filter(|own| own.result.call.behaviour != Behaviour::NotRun) {
        let mut own = own.clone();
        // If the solution gives wrong answers, its probes get more time, which a wide input may need.
        if own.exceeds_limit() && (main_failure.exceeds_limit() || !is_wide(&own.case.instance)) {
            timeouts.add(&own.case.instance);
        }
        // A small case that missed its short timeout is evidence, though it gives no verdict.
        if own.result.verdict == Verdict::Skipped && own.case.instance.scale() <= MAX_SMALL_SCALE {
            own.result.verdict = Verdict::TimeLimit;
        }
        if own.result.verdict != Verdict::Skipped {
            results.push(own);
        }
    }
    let mut stored = store::small(judgement.problem);
    stored.retain(|Case { instance, .. }| {
        let is_new = results.iter().all(|own| own.case.instance.input != instance.input);
        is_new && instance.beyond.is_none() && instance.size <= MAX_SMALL_SCALE
    });
    let generated = Instance::generated(judgement.problem, PROBE_SEED).take(GENERATED_PROBES);

    let max_timeouts = if main_failure.exceeds_limit() { TIMEOUTS_PER_KIND } else { 1 };
    let deadline = submission.deadline(Stage::Probing);
    for mut cases in [stored, generated.map(Case::generated).collect()] {
        // There is then time for only a few inputs, and the smallest ones say the most.
        if results.iter().any(|own| own.result.call.ended_worker) {
            cases.sort_by_cached_key(|case| case.instance.scale());
        }
        for (at, case) in cases.iter().enumerate() {
            if timeouts.like(&case.instance) >= max_timeouts || !submission.has_time(deadline) {
                continue;
            }
            let next = cases.get(at + 1).filter(|next| timeouts.like(&next.instance) == 0);
            submission.runner.upcoming = next.map(|next| next.instance.input.clone());
            let timeout = match main_failure.exceeds_limit() {
                true => submission.budget.short_timeout(&case.instance),
                false => submission.budget.timeout_for_any_order(&case.instance),
            };
            let result = submission.attempt_for(timeout, &case.instance)?;
            if result.call.behaviour.exceeds_limit() {
                timeouts.add(&case.instance);
            }
            results.push(CaseResult { case: case.clone(), counts: true, result });
        }
    }
    submission.runner.cancel_upcoming();
    Ok(results)
}

pub struct Named {
    pub pitfall: &'static Pitfall,
    pub symptom: Symptom,
    /// Otherwise the solution may have another bug as well.
    pub explains_every_failure: bool,
}

/// `doubling` is the factor by which the time grows when the input doubles.
pub fn name(
    lesson: &Lesson,
    results: &[CaseResult],
    main_failure: &CaseResult,
    doubling: Option<f64>,
) -> Option<Named> {
    let (probes, main) = (probes(lesson, results, main_failure), &main_failure.case.instance);
    let all = Evidence { doubling, ..Evidence::of(&probes) };
    if let Some(pitfall) = all.first_pitfall() {
        let is_left_out = |own: &CaseResult| own.exceeds_limit() && !main_failure.exceeds_limit();
        return Some(Named {
            pitfall,
            symptom: Symptom::AnyFailure,
            explains_every_failure: !results.iter().any(is_left_out),
        });
    }
    // With two bugs, the failures on one kind of input may still show one of them.
    let is_alike = |probe: &&Probe| !probe.failed || probe.instance.kind() == main.kind();
    let alike = Evidence { doubling, ..Evidence::of(probes.iter().filter(is_alike)) };
    let has_fewer_failures = alike.probes.len() < probes.len();
    let (pitfall, symptom) = match has_fewer_failures.then(|| alike.first_pitfall()).flatten() {
        Some(pitfall) => (pitfall, Symptom::AnyFailure),
        None => two_faults::name_one(&probes)?,
    };
    Some(Named { pitfall, symptom, explains_every_failure: false })
}

/// What the failures have in common, for when they match no pitfall.
pub fn describe(
    lesson: &Lesson,
    results: &[CaseResult],
    main_failure: &CaseResult,
) -> Option<String> {
    observe::shared(&Evidence::of(&probes(lesson, results, main_failure)))
}

fn probes<'a>(
    lesson: &'a Lesson,
    results: &'a [CaseResult],
    main_failure: &CaseResult,
) -> Vec<Probe<'a>> {
    // Many solutions also fail when the start is the end, which would hide their main bug.
    let kinds = [Kind::Path, Kind::NoPath, main_failure.case.instance.kind()];
    // A short timeout proves nothing against a solution that never exceeded a real limit.
    let is_conclusive = |own: &&CaseResult| {
        kinds.contains(&own.case.instance.kind())
            && (main_failure.exceeds_limit() || !own.exceeds_limit())
    };
    let probe = |CaseResult { case, result, .. }: &'a CaseResult| Probe {
        instance: &case.instance,
        lesson,
        graph: lesson.rules.graph(&case.instance.input),
        behaviour: &result.call.behaviour,
        failed: result.verdict.is_failure(),
    };
    results.iter().filter(is_conclusive).map(probe).collect()
}
