//! Naming one pitfall in a solution that has two. The next run can then name the other.

use serde_json::Value;

use super::common::{NO_PATH_VALUE, ignores_the_rule};
use super::{Evidence, MIN_MATCHING_FAILURES, Pitfall, Probe, Symptom};
use crate::model::Behaviour;

/// The pitfall, and the symptom by which its failures differ from those of the other bug.
pub fn name_one(probes: &[Probe]) -> Option<(&'static Pitfall, Symptom)> {
    let tolerant = Evidence { allows_second_fault: true, ..Evidence::of(probes) };
    let with_offset = |error| Some((despite_offset(probes, error)?, Symptom::NotOffBy(error)));
    let (pitfall, otherwise) = match tolerant.first_pitfall() {
        Some(pitfall) => (pitfall, Symptom::AnyFailure),
        None => [-1, 1].into_iter().find_map(with_offset)?,
    };
    let is_wrong_about_path =
        |probe: &Probe| Symptom::WrongAboutPath.is_shown_by(probe.instance, probe.behaviour);
    // No bug in the order of a search or in its count changes where it finds a path.
    let symptom = if pitfall.id == NO_PATH_VALUE.id || ignores_the_rule(&tolerant) {
        Symptom::FailsWithNoPath
    } else if tolerant.fails_some(is_wrong_about_path) {
        Symptom::WrongAboutPath
    } else {
        otherwise
    };
    Some((pitfall, symptom))
}

/// The pitfall that shows once `error` is taken from every count.
fn despite_offset(probes: &[Probe], error: i64) -> Option<&'static Pitfall> {
    let with_excess = |excess| probes.iter().filter(|probe| probe.excess() == Some(excess)).count();
    if with_excess(error) < with_excess(0).max(MIN_MATCHING_FAILURES) {
        return None;
    }
    let correct = |probe: &Probe| match probe.answer().as_i64() {
        Some(count) if !probe.says_no_path() => Behaviour::Answers(Value::from(count - error)),
        _ => probe.behaviour.clone(),
    };
    let behaviours = Vec::from_iter(probes.iter().map(correct));
    let corrected =
        Vec::from_iter(probes.iter().zip(&behaviours).map(|(probe, behaviour)| Probe {
            lesson: probe.lesson,
            instance: probe.instance,
            graph: probe.graph.clone(),
            behaviour,
            failed: behaviour.answer() != Some(&probe.instance.expected),
        }));
    // Only a simulation can confirm that the offset is real, so its agreement has to be exact.
    let evidence = Evidence::of(&corrected);
    evidence.failures().next()?;
    evidence.first_pitfall()
}
