//! Trying many mutants on many inputs, by group testing.
//!
//! Most mutants that pass the first inputs are right, and would pass all the others one by one. So edits
//! on different lines are made together in one file, and are tried alone only where that file fails.
//! One edit can hide another, so this may miss a gap. It never invents one.

use std::time::Duration;

use anyhow::Result;
use judge_core::problem::instance::Instance;

use super::inputs::Inputs;
use super::{Mutant, build};
use crate::locate::Variant;
use crate::locate::batch::Batch;
use crate::locate::variant::Original;

pub struct Sorted<'v> {
    pub survivors: Vec<Mutant<'v>>,
    /// Each with an input on which it fails.
    pub killed: Vec<(Mutant<'v>, Instance)>,
    /// How many inputs every survivor has passed.
    pub inputs: usize,
}

#[derive(Clone)]
struct Group<'v> {
    members: Vec<Mutant<'v>>,
    /// How many inputs they have passed.
    passed: usize,
    time_left: Duration,
}

/// `singles` is the program that has each mutant by itself. With a `budget` of CPU time, the last
/// inputs may be left out.
pub fn run<'v>(
    original: &Original,
    singles: &mut Batch,
    mutants: Vec<Mutant<'v>>,
    inputs: &mut Inputs,
    budget: Option<Duration>,
) -> Result<Sorted<'v>> {
    let packed = pack(original, mutants);
    let time_left = budget.map_or(Duration::MAX, |all| all / packed.len().max(1) as u32);
    let group_of = |members| Group { members, passed: 0, time_left };
    let mut waiting = Vec::from_iter(packed.into_iter().map(group_of));
    let (mut finished, mut killed) = (Vec::new(), Vec::new());
    while !waiting.is_empty() {
        let files = waiting.iter().map(|group| merge(original, &group.members));
        let files = Vec::from_iter(files.map(|own| own.expect("a group's edits do not overlap")));
        let mut merged = build(original, &files)?;
        for (number, mut group) in (1..).zip(std::mem::take(&mut waiting)) {
            // Two edits may make a syntax error together.
            if merged.variants.iter().all(|(own, _)| *own != number) {
                waiting.extend(group.halves());
            } else if group.passes(&mut merged, number, inputs)? {
                finished.push(group);
            } else {
                waiting.extend(group.after_failure(singles, inputs, &mut killed)?);
            }
        }
    }
    let inputs = finished.iter().map(|group| group.passed).min().unwrap_or(0);
    let survivors = finished.into_iter().flat_map(|group| group.members).collect();
    Ok(Sorted { survivors, killed, inputs })
}

impl<'v> Group<'v> {
    /// Goes on until it fails, or until no input or no time is left.
    fn passes(&mut self, merged: &mut Batch, number: usize, inputs: &mut Inputs) -> Result<bool> {
        while !self.time_left.is_zero()
            && let Some(test) = inputs.get(self.passed)
        {
            let tried = test.run(merged, number)?;
            if tried.is_killed {
                return Ok(false);
            }
            self.time_left = self.time_left.saturating_sub(tried.time);
            self.passed += 1;
        }
        Ok(true)
    }

    /// Tries each member alone on the input that the group has failed, and returns the groups that go on.
    fn after_failure(
        mut self,
        singles: &mut Batch,
        inputs: &mut Inputs,
        killed: &mut Vec<(Mutant<'v>, Instance)>,
    ) -> Result<Vec<Self>> {
        let test = inputs.get(self.passed).expect("it has failed on this input");
        let killed_before = killed.len();
        for mutant in std::mem::take(&mut self.members) {
            if test.run(singles, mutant.0)?.is_killed {
                killed.push((mutant, test.instance.clone()));
            } else {
                self.members.push(mutant);
            }
        }
        self.passed += 1;
        Ok(match self.members.len() {
            0 => Vec::new(),
            // Each edit is harmless alone, as when either of two equal checks is removed.
            _ if killed.len() == killed_before => self.halves(),
            _ => vec![self],
        })
    }

    fn halves(self) -> Vec<Self> {
        let halves = self.members.chunks(self.members.len().div_ceil(2));
        halves.map(|half| Group { members: half.into(), ..self.clone() }).collect()
    }
}

/// Puts each mutant in the first group that has no edit of the same line or text.
fn pack<'v>(original: &Original, mutants: Vec<Mutant<'v>>) -> Vec<Vec<Mutant<'v>>> {
    let mut groups: Vec<Vec<Mutant>> = Vec::new();
    for mutant @ (_, variant) in mutants {
        let is_apart = |(_, other): &Mutant| {
            other.lines != variant.lines && original.pair(other, variant).is_some()
        };
        match groups.iter_mut().find(|group| group.iter().all(is_apart)) {
            Some(group) => group.push(mutant),
            None => groups.push(vec![mutant]),
        }
    }
    groups
}

fn merge(original: &Original, members: &[Mutant]) -> Option<Variant> {
    let ((_, first), others) = members.split_first()?;
    others.iter().try_fold((*first).clone(), |all, (_, next)| original.pair(&all, next))
}
