//! What a solution's failures have in common, when no known mistake fits them.

use crate::model::value::items;
use crate::model::{Behaviour, Graph, StateKind};
use crate::problem::pitfall::{Evidence, Probe};
use crate::text::plural;

/// Generated inputs are smaller than these limits. A solution that fails only above one of them
/// probably has a fixed capacity.
const MANY_LEVELS: usize = 20;
const MANY_ITEMS: usize = 200;
const MANY_LETTERS: usize = 6;

type Test<'a> = &'a dyn Fn(&Probe) -> bool;

pub fn shared(evidence: &Evidence) -> Option<String> {
    let both: Vec<String> =
        of_answers(evidence).map(String::from).into_iter().chain(of_inputs(evidence)).collect();
    (!both.is_empty()).then(|| both.join(", and ") + ".")
}

fn of_answers(evidence: &Evidence) -> Option<&'static str> {
    let first = evidence.failures().nth(1)?.answer();
    let never_rises = |probe: &Probe| {
        probe.excess().is_some()
            && probe.answer() == first
            && evidence.probes.iter().all(|other| !other.has_path() || other.answer() == first)
    };
    let has_too_few = |probe: &Probe| {
        probe.answer()[0].is_array()
            && items(probe.answer()).len() < items(&probe.instance.expected).len()
    };
    let tests: [(Test, _); 6] = [
        (&|probe| !probe.has_path(), "it fails only where there is no path"),
        (&|probe| probe.says_no_path(), "each wrong answer says that there is no path"),
        (&never_rises, "it gives the same count for every path, whatever its length"),
        (&|probe| probe.excess() > Some(0), "each wrong answer is too large"),
        (&|probe| probe.excess().is_some_and(i64::is_negative), "each wrong answer is too small"),
        (&has_too_few, "each wrong answer has too few ladders"),
    ];
    tests.into_iter().find(|(test, _)| evidence.fails_only(test)).map(|(_, sentence)| sentence)
}

fn of_inputs(evidence: &Evidence) -> Option<String> {
    let fails_from = |measure: fn(&Probe) -> usize, many: usize| {
        let least = evidence.failures().map(measure).min().filter(|&least| least >= many)?;
        evidence.passes_some(|probe| measure(probe) < least).then_some(least)
    };
    let levels = |probe: &Probe| Graph { price: None, ..probe.graph.clone() }.search().levels.len();
    let letters = |probe: &Probe| match probe.graph.state_kind {
        StateKind::Spelling { .. } => (probe.graph.label)(probe.graph.start).len(),
        _ => 0,
    };
    // Time and memory run out on any input that is large enough, perhaps before the search begins.
    let runs_out = |probe: &Probe| {
        probe.exceeds_limit() && !matches!(probe.behaviour, Behaviour::OutOfStack(_))
    };
    if evidence.fails_some(runs_out) {
        return None;
    }
    if let Some(levels) = fails_from(levels, MANY_LEVELS) {
        Some(format!("every failure needs a search of {} or more", plural(levels - 1, "step")))
    } else if let Some(size) = fails_from(|probe| probe.instance.size, MANY_ITEMS) {
        let noun = evidence.probes[0].graph.state_kind.noun();
        Some(format!("every failing input has {} or more", plural(size, noun)))
    } else {
        let letters = fails_from(letters, MANY_LETTERS)?;
        Some(format!("every failing input has words of {letters} letters or more"))
    }
}
