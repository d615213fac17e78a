//! Going on from the edits that improve a file: to a second edit, or to a known pitfall.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::Result;
use rayon::prelude::*;

use super::full_run::remaining_pitfall;
use super::improvement::Ranking;
use super::screen::{Screen, StepLimit};
use super::{Findings, PartialFix, Task, Variant, confirm};

/// This many of the best improvements are tried together with a second edit.
const MAX_FIRST_EDITS: usize = 24;
/// A round has as many pairs as there is time for, within these two limits.
const MIN_PAIRS_PER_ROUND: usize = 150;
const MAX_PAIRS_PER_ROUND: usize = 800;
const MAX_ROUNDS: usize = 6;
/// This many of the best improvements are checked for a known pitfall.
const MAX_DIAGNOSED: usize = 4;
/// The time that is kept free for a step that gives full runs to a few variants.
const FULL_RUN_TIME: Duration = Duration::from_secs(5);

/// `time_per_variant` is how long it took to build and screen one variant.
pub fn find(
    screen: &Screen,
    ranking: &Ranking,
    time_per_variant: Duration,
    findings: &mut Findings,
) -> Result<()> {
    let task = screen.task;
    let all_pairs = pairs(ranking);
    let mut untried = &all_pairs[..];
    for round in 0..MAX_ROUNDS {
        let affordable =
            task.time_left().saturating_sub(FULL_RUN_TIME).div_duration_f64(time_per_variant)
                as usize;
        // The first round holds the most likely pairs, so it always runs.
        if untried.is_empty() || round > 0 && affordable < MIN_PAIRS_PER_ROUND {
            findings.is_stopped_early |= !untried.is_empty();
            break;
        }
        let pairs;
        (pairs, untried) = untried.split_at(
            affordable.clamp(MIN_PAIRS_PER_ROUND, MAX_PAIRS_PER_ROUND).min(untried.len()),
        );
        let variants: Vec<Variant> = pairs
            .par_iter()
            .filter_map(|(first, second)| screen.original.pair(first, second))
            .collect();
        let screened = screen.run(&mut screen.build(&variants)?, StepLimit::Usual)?;
        findings.edits_tried += variants.len() - screened.not_tried;
        let Findings { suspects, is_ambiguous, .. } = confirm(task, screened.survivors)?;
        (findings.suspects, findings.is_ambiguous) = (suspects, is_ambiguous);
        // Two accepted edits are the stronger proof, so they get their chance first.
        if round == 0 && !findings.has_result() {
            findings.partial = partial_fix(task, ranking)?;
        }
        if findings.has_result() {
            break;
        }
    }
    // Other accepted pairs differ in one line, and showing all of them would be confusing.
    findings.suspects.truncate(1);
    Ok(())
}

/// The most promising pairs come first: those whose two positions in the ranking have a small product.
fn pairs<'v>(ranking: &Ranking<'v>) -> Vec<(&'v Variant, &'v Variant)> {
    let mut pairs = Vec::new();
    for (first, first_position) in ranking.improvements.iter().take(MAX_FIRST_EDITS).zip(1..) {
        for (&second, second_position) in ranking.all.iter().zip(1..) {
            pairs.push((first_position * second_position, first.variant, second));
        }
    }
    pairs.sort_by_key(|&(product, ..): &(usize, _, _)| product);
    let mut seen = HashSet::new();
    pairs.retain(|(_, first, second)| {
        let (one, other) = (&first.source, &second.source);
        seen.insert((one.min(other), one.max(other)))
    });
    pairs.into_iter().map(|(_, first, second)| (first, second)).collect()
}

/// An edit after which the file has exactly one known pitfall.
fn partial_fix(task: Task, ranking: &Ranking) -> Result<Option<PartialFix>> {
    if task.problem().pitfalls().is_empty() {
        return Ok(None);
    }
    // An edit that breaks a right answer may have caused the pitfall itself.
    let harmless = ranking.improvements.iter().filter(|scored| !scored.breaks_an_answer);
    let candidates = Vec::from_iter(harmless.take(MAX_DIAGNOSED).map(|scored| scored.variant));
    for (at, group) in candidates.chunks(rayon::current_num_threads()).enumerate() {
        if at > 0 && task.time_left() < FULL_RUN_TIME {
            break;
        }
        (task.progress)("checking the best edits for a known pitfall");
        let pitfalls = group
            .par_iter()
            .map(|variant| remaining_pitfall(task, variant))
            .collect::<Result<Vec<_>>>()?;
        if let Some((&variant, remaining)) =
            group.iter().zip(pitfalls).find(|(_, pitfall)| pitfall.is_some())
        {
            return Ok(Some(PartialFix { variant: variant.clone(), remaining }));
        }
    }
    Ok(None)
}
