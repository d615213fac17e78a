//! Choosing the lengths, and the numbers such as `n` on which lengths and items depend.

use crate::constraints::Constraints;
use crate::constraints::expression::Relation;
use crate::constraints::interval::Interval;
use crate::constraints::place::{Quantity, Step};
use crate::constraints::ranges::Ranges;

/// No input holds more values than this, so that memory stays bounded.
pub const MAX_SIZE: f64 = 1_000_000.0;

impl Constraints {
    /// The ranges after `choose` has picked each size. A length is at most `longest`, unless the
    /// constraints need more.
    pub(super) fn choose_sizes(
        &self,
        longest: f64,
        choose: &mut dyn FnMut(Quantity, Interval) -> f64,
    ) -> Option<Ranges> {
        let mut ranges = self.ranges.clone();
        for &quantity in &self.sizes {
            let range = ranges.of(quantity);
            let size = choose(quantity, Interval::new(range.low, range.nearest(longest)));
            // The nearest size may be odd where it has to be even.
            let mut near = [0.0, -1.0, 1.0, -2.0, 2.0].into_iter().map(|step| size + step);
            let size =
                near.find(|&size| range.contains(size) && self.fits(&ranges, quantity, size))?;
            ranges.set(quantity, Interval::point(size));
            if !ranges.propagate(&self.links) {
                return None;
            }
        }
        Some(ranges)
    }

    /// The sizes in the order of choosing: `m` and `n` come before a length that equals `m * n`.
    pub(in crate::constraints) fn sizes_in_order(&self) -> Vec<Quantity> {
        let is_computed = |size: &Quantity| {
            self.links.iter().filter(|link| link.relation == Relation::Equal).any(|link| {
                let sides = [link.left.quantities(), link.right.quantities()];
                sides.contains(&vec![*size]) && link.quantities.len() > 2
            })
        };
        let all = self.ranges.iter().map(|(quantity, _)| quantity);
        let mut sizes = Vec::from_iter(
            all.filter(|&it| self.is_count(it) || it.is_length() && !it.is_repeated()),
        );
        sizes.sort_by_key(|size| (is_computed(size), size.is_length()));
        sizes
    }

    fn fits(&self, ranges: &Ranges, quantity: Quantity, size: f64) -> bool {
        let value_of = |other: Quantity| {
            let range = if other == quantity { Interval::point(size) } else { ranges.of(other) };
            (range.is_point() && !other.is_repeated()).then_some(range.low)
        };
        self.links.iter().all(|link| link.holds_for(&value_of))
    }

    /// It is a number that limits a length or the items of a list, as `n` does in `edges[i][0] < n`.
    fn is_count(&self, quantity: Quantity) -> bool {
        quantity.is_scalar()
            && self.links.iter().any(|link| {
                let limited = match link.relation {
                    Relation::Differs => return false,
                    _ if !link.quantities.contains(&quantity) => return false,
                    Relation::Equal => link.quantities.clone(),
                    _ if link.left.quantities().contains(&quantity) => return false,
                    _ => link.left.quantities(),
                };
                limited.iter().any(|other| !other.is_scalar())
            })
    }

    /// About how many values and letters an input with these ranges holds at most.
    pub(super) fn size_within(&self, ranges: &Ranges, longest: f64) -> f64 {
        let size_of_parameter = |parameter: usize| {
            let lengths = self.ranges.iter().map(|(quantity, _)| quantity).filter(|it| {
                let is_of_every_item = it.place.steps().iter().all(|&step| step == Step::Each);
                it.place.parameter == parameter && it.is_length() && is_of_every_item
            });
            lengths.fold(None, |size: Option<f64>, length| {
                let most = ranges.of(Quantity { is_sum: true, ..length }).high;
                let range = ranges.of(length);
                let usual = match self.grows_with_its_index(length) {
                    true => range.low.midpoint(range.nearest(longest)),
                    false => range.nearest(longest),
                };
                Some((size.unwrap_or(1.0) * usual).min(most))
            })
        };
        (0..self.shapes.len()).filter_map(size_of_parameter).sum()
    }

    /// It is the length of the rows of a triangle.
    fn grows_with_its_index(&self, length: Quantity) -> bool {
        let both = [length, Quantity::index_in(length.place.parent())];
        length.is_repeated()
            && self.links.iter().any(|link| both.iter().all(|it| link.quantities.contains(it)))
    }

    fn size_for(&self, longest: f64) -> f64 {
        let greatest = self.choose_sizes(longest, &mut |_, range| range.high);
        greatest.map_or(0.0, |ranges| self.size_within(&ranges, longest))
    }

    /// A longer list can make a smaller input, as with `m * n <= 10^5`, so several are tried.
    pub(super) fn largest_legal_size(&self) -> f64 {
        let sizes = || doubling_lengths().map(|longest| self.size_for(longest));
        *self.largest_legal_size.get_or_init(|| sizes().fold(0.0, f64::max))
    }

    /// The least limit on each length that gives an input of this size, by binary search.
    pub(super) fn length_for(&self, size: f64) -> f64 {
        let is_enough = |longest: &f64| self.size_for(*longest) >= size;
        let mut enough = doubling_lengths().find(is_enough).unwrap_or(MAX_SIZE);
        let mut too_few = (enough / 2.0).floor();
        while enough - too_few > 1.0 {
            let middle = ((too_few + enough) / 2.0).floor();
            if is_enough(&middle) { enough = middle } else { too_few = middle }
        }
        enough
    }
}

fn doubling_lengths() -> impl Iterator<Item = f64> {
    let doubled = |&length: &f64| (length <= MAX_SIZE).then_some(2.0 * length);
    std::iter::successors(Some(1.0), doubled)
}
