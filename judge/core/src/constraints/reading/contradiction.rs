//! Lines that no input can keep together.

use anyhow::{Result, bail};

use super::line::Line;
use crate::constraints::expression::{Comparison, Relation};
use crate::constraints::fact::Fact;
use crate::constraints::interval::Interval;
use crate::constraints::ranges::Ranges;
use crate::model::Shape;

/// The error names only lines that the contradiction needs.
pub fn check(shapes: &[Shape], lines: &[Line]) -> Result<()> {
    let mut needed = Vec::from_iter(lines.iter().filter(|line| line.facts.is_some()));
    if !is_impossible(shapes, &needed) {
        return Ok(());
    }
    for at in (0..needed.len()).rev() {
        let line = needed.remove(at);
        if !is_impossible(shapes, &needed) {
            needed.insert(at, line);
        }
    }
    let quoted = String::from_iter(needed.iter().map(|line| format!("\n  {}", line.quoted())));
    bail!("the constraints contradict each other, so no input is legal:{quoted}")
}

fn is_impossible(shapes: &[Shape], lines: &[&Line]) -> bool {
    let facts = lines.iter().flat_map(|line| line.facts.iter().flatten());
    let comparisons = Vec::from_iter(facts.filter_map(Fact::comparison).cloned());
    let mut ranges = Ranges::unlimited(shapes, &comparisons);
    for (length, _) in ranges.clone().iter().filter(|(quantity, _)| quantity.is_length()) {
        ranges.set(length, Interval::at_least(0.0));
    }
    ranges.propagate(&comparisons);
    ranges.iter().any(|(_, range)| range.is_empty())
        || comparisons
            .iter()
            .any(|it| it.relation == Relation::Less && is_reversed(it, &comparisons))
}

/// Whether other comparisons lead from its right side up to its left side, as `b <= a` does for `a < b`.
fn is_reversed(strict: &Comparison, all: &[Comparison]) -> bool {
    let (mut reached, mut next) = (vec![&strict.right], 0);
    while let Some(&side) = reached.get(next) {
        next += 1;
        for other in all {
            let greater = match other.relation {
                Relation::Differs => continue,
                _ if other.left == *side => &other.right,
                Relation::Equal if other.right == *side => &other.left,
                _ => continue,
            };
            if !reached.contains(&greater) {
                reached.push(greater);
            }
        }
    }
    reached.contains(&&strict.left)
}
