//! The range of every length and number in an input, narrowed by the comparisons.

use super::expression::Comparison;
use super::interval::Interval;
use super::place::{Measure, Place, Quantity};
use crate::model::Shape;

/// The largest whole number that every language holds exactly. JavaScript sets this limit.
const MAX_EXACT: f64 = ((1_u64 << 53) - 1) as f64;
/// `a < b` with `b < a` narrows each range by only 1 in a round, so the rounds need a limit.
const MAX_ROUNDS: usize = 12;

#[derive(Clone)]
pub struct Ranges(Vec<Entry>);

#[derive(Clone, Copy)]
struct Entry {
    quantity: Quantity,
    range: Interval,
    is_whole: bool,
}

impl Ranges {
    /// Each quantity can have any value, before any comparison is applied.
    pub fn unlimited(shapes: &[Shape], comparisons: &[Comparison]) -> Ranges {
        let everywhere = Place::all(shapes).into_iter();
        let everywhere = everywhere.filter_map(|(place, _)| Quantity::at(place, shapes));
        let named = comparisons.iter().flat_map(|comparison| comparison.quantities.clone());
        let mut entries = Vec::<Entry>::new();
        for quantity in everywhere.chain(named) {
            if entries.iter().all(|entry| entry.quantity != quantity) {
                let is_whole = quantity.place.shape(shapes) != Some(Shape::Double);
                let range =
                    if quantity.is_index() { Interval::at_least(0.0) } else { Interval::ANY };
                entries.push(Entry { quantity, range, is_whole });
            }
        }
        Ranges(entries)
    }

    /// Each quantity can have any value that fits its type.
    pub fn of_types(shapes: &[Shape], comparisons: &[Comparison]) -> Ranges {
        let mut ranges = Ranges::unlimited(shapes, comparisons);
        for Entry { quantity, range, .. } in &mut ranges.0 {
            *range = match quantity.place.shape(shapes) {
                _ if quantity.is_sum || quantity.is_index() => *range,
                Some(Shape::Char) => Interval::point(1.0),
                Some(Shape::Int) => Interval::new(i32::MIN.into(), i32::MAX.into()),
                _ if quantity.measure == Measure::Value => Interval::new(-MAX_EXACT, MAX_EXACT),
                _ => Interval::new(0.0, MAX_EXACT),
            };
        }
        ranges
    }

    pub fn iter(&self) -> impl Iterator<Item = (Quantity, Interval)> {
        self.0.iter().map(|entry| (entry.quantity, entry.range))
    }

    /// The range of `grid[0][0]` is also limited by that of `grid[i][j]`.
    pub fn of(&self, quantity: Quantity) -> Interval {
        let mut range = Interval::ANY;
        for entry in &self.0 {
            if entry.quantity.is_sum == quantity.is_sum
                && entry.quantity.is_index() == quantity.is_index()
                && entry.quantity.place.includes(quantity.place)
            {
                range = range.intersect(entry.range);
            }
        }
        range
    }

    pub fn set(&mut self, quantity: Quantity, range: Interval) {
        if let Some(entry) = self.0.iter_mut().find(|entry| entry.quantity == quantity) {
            entry.range = if entry.is_whole { range.whole_numbers() } else { range };
        }
    }

    /// Narrows the ranges by the comparisons. Returns false if no input can be inside them. An empty
    /// range of items does not show that, since their list could be empty.
    pub fn propagate(&mut self, comparisons: &[Comparison]) -> bool {
        for _ in 0..MAX_ROUNDS {
            let mut has_changed = false;
            for comparison in comparisons {
                has_changed |= self.apply(comparison);
            }
            if !has_changed {
                break;
            }
        }
        self.0.iter().all(|entry| entry.quantity.is_repeated() || !entry.range.is_empty())
    }

    /// Returns whether a range changed.
    fn apply(&mut self, comparison: &Comparison) -> bool {
        // `a[i] < n` says nothing about `n` if `a` can be empty.
        let may_be_unused = comparison.repeated_place().is_some_and(|place| {
            let list = Quantity { place: place.cut(0), measure: Measure::Length, is_sum: false };
            self.of(list).low < 1.0
        });
        let mut has_changed = false;
        for &quantity in &comparison.quantities {
            if may_be_unused && !quantity.is_repeated() {
                continue;
            }
            let old = self.of(quantity);
            let new = old.intersect(comparison.solve(quantity, &|other| self.of(other)));
            if new != old && !old.is_empty() {
                self.set(quantity, new);
                has_changed = true;
            }
        }
        has_changed
    }
}
