//! What a solution's failures have in common, when no known mistake fits them.

use crate::model::value::items;
use crate::model::{Graph, Look};
use crate::problem::pitfall::{Evidence, Probe};

pub enum Trend {
    OnlyWithoutPath,
    MissesPaths,
    TooLarge,
    TooSmall,
    TooFewPaths,
    /// Every failure has at least so many items, levels or letters, and many inputs have fewer.
    FromSize(usize),
    FromLevels(usize),
    FromLetters(usize),
}

pub fn of(seen: &Evidence) -> Vec<Trend> {
    let every = |test: fn(&Probe) -> bool| seen.failures().count() > 1 && seen.fails_only(test);
    let of_answers = match () {
        _ if every(|probe| !probe.has_path()) => Some(Trend::OnlyWithoutPath),
        _ if every(|probe| probe.says_no_path()) => Some(Trend::MissesPaths),
        _ if every(|probe| probe.excess() > Some(0)) => Some(Trend::TooLarge),
        _ if every(|probe| probe.excess().is_some_and(|excess| excess < 0)) => {
            Some(Trend::TooSmall)
        }
        _ if every(|probe| {
            let expected = items(&probe.instance.expected);
            probe.answer()[0].is_array() && items(probe.answer()).len() < expected.len()
        }) =>
        {
            Some(Trend::TooFewPaths)
        }
        _ => None,
    };

    let from = |measure: fn(&Probe) -> usize, notable: usize| {
        let least = seen.failures().map(measure).min().filter(|&least| least >= notable)?;
        seen.passes_some(|probe| measure(probe) < least).then_some(least)
    };
    let letters = |probe: &Probe| match probe.graph.look {
        Look::Spelling { .. } => (probe.graph.label)(probe.graph.start).len(),
        _ => 0,
    };
    let levels = |probe: &Probe| Graph { price: None, ..probe.graph.clone() }.search().levels.len();
    let of_inputs = (from(levels, 20).map(Trend::FromLevels))
        .or_else(|| from(|probe| probe.instance.input.size(), 200).map(Trend::FromSize))
        .or_else(|| from(letters, 6).map(Trend::FromLetters));
    of_answers.into_iter().chain(of_inputs).collect()
}
