//! A statement's Constraints. One reading of them validates inputs, makes them, and simplifies them.
//!
//! Each line becomes some [`Fact`]s about places in the input, such as `edges[i][0]`. Interval
//! arithmetic on the comparisons gives the range of each length and number, so an input is built
//! inside its ranges. Every input is validated before it leaves this module.

mod adjacency;
mod expression;
mod fact;
mod graph;
mod inputs;
mod interval;
mod making;
mod place;
mod ranges;
mod reading;
mod series;
mod simplify;
#[cfg(test)]
mod tests;
mod tree;

pub use making::Arrangement;
pub use reading::{Reading, read};
pub use series::Series;
pub use simplify::weight;

use std::sync::OnceLock;

use crate::model::{Input, Shape};
use expression::Comparison;
use fact::Fact;
use place::Quantity;
use ranges::Ranges;

pub struct Constraints {
    /// The shape of each parameter. The examples supply those that the file does not give.
    shapes: Vec<Shape>,
    rules: Vec<Rule>,
    /// The comparisons that a fixed range cannot express, such as `k <= nums.length`.
    links: Vec<Comparison>,
    ranges: Ranges,
    /// The lengths, and the numbers such as `n`, that are chosen before any value.
    sizes: Vec<Quantity>,
    largest_legal_size: OnceLock<f64>,
}

#[derive(Clone)]
struct Rule {
    fact: Fact,
    /// The words that state it. A rule without them is a careful guess from the examples: it limits
    /// the inputs that are made, but an input that breaks it is not called illegal.
    line: Option<String>,
}

impl Constraints {
    fn new(shapes: &[Shape], rules: Vec<Rule>) -> Self {
        let comparisons =
            Vec::from_iter(rules.iter().filter_map(|rule| rule.fact.comparison()).cloned());
        let mut ranges = Ranges::of_types(shapes, &comparisons);
        ranges.propagate(&comparisons);
        let links = comparisons.into_iter().filter(Comparison::is_link).collect();
        let mut constraints = Constraints {
            shapes: shapes.to_vec(),
            rules,
            links,
            ranges,
            sizes: Vec::new(),
            largest_legal_size: OnceLock::new(),
        };
        constraints.sizes = constraints.sizes_in_order();
        constraints
    }

    /// The line of the statement that this input breaks.
    pub fn broken_by(&self, input: &Input) -> Option<String> {
        let mut stated = self.rules.iter().filter(|rule| rule.line.is_some());
        stated.find(|rule| !rule.fact.holds(input))?.line.clone()
    }

    /// Whether the lines give a length or a number other limits here than in `other`.
    pub fn has_other_limits_than(&self, other: &Constraints) -> bool {
        let [own, other] = [self, other].map(|constraints| {
            let stated = constraints.rules.iter().filter(|rule| rule.line.is_some());
            Constraints::new(&constraints.shapes, stated.cloned().collect()).ranges
        });
        // A limit that is not stated is that of the type.
        let is_stated = |limit: f64| limit.abs() < f64::from(i32::MAX);
        let differ = |one: f64, other: f64| one != other && is_stated(one) && is_stated(other);
        own.iter().any(|(quantity, own)| {
            let others = other.of(quantity);
            differ(own.low, others.low) || differ(own.high, others.high)
        })
    }

    fn allows(&self, input: &Input) -> bool {
        self.facts().all(|fact| fact.holds(input))
    }

    fn facts(&self) -> impl Iterator<Item = &Fact> {
        self.rules.iter().map(|rule| &rule.fact)
    }
}
