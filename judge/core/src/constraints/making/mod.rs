//! Making inputs. The sizes are chosen first, and then the values are filled in, one by one.

mod arrangement;
mod builder;
mod layout;
mod sizes;
mod style;

use fastrand::Rng;

use super::Constraints;
use super::fact::Fact;
use super::interval::Interval;
use super::place::{Measure, Quantity, is_number};
use crate::model::{Input, Shape};
use crate::problem::Size;
pub use arrangement::Arrangement;
use arrangement::{Pattern, Which};
use builder::Builder;
use sizes::MAX_SIZE;
use style::Style;

const SMALL_ATTEMPTS: usize = 100;
/// The limit on the values of all those attempts together, for constraints that allow no short list.
const MAX_SMALL_VALUES: f64 = 70_000.0;
const LARGE_ATTEMPTS: usize = 3;
/// The length of the lists in an input whose numbers grow.
const SHORT_LENGTH: f64 = 8.0;

impl Constraints {
    /// A legal input, or `None` if many attempts found none.
    pub fn generate(&self, rng: &mut Rng, size: Size) -> Option<Input> {
        let longest = match size {
            Size::Small => 8.0,
            Size::Medium => 40.0,
        };
        let mut values_left = MAX_SMALL_VALUES;
        for _ in 0..SMALL_ATTEMPTS {
            let style = Style::small(rng, longest);
            let Some(ranges) = self.choose_sizes(longest, &mut |_, range| style.length(rng, range))
            else {
                continue;
            };
            let size = self.size_within(&ranges, longest);
            if size <= values_left {
                values_left -= size;
                if let Some(input) = Builder::new(self, rng, style, ranges, size).build() {
                    return Some(input);
                }
            }
        }
        None
    }

    /// A legal input of about this size, which is at most [`Constraints::largest_size`]. It is `None`
    /// if the constraints do not allow the arrangement, as with a path where there is no tree.
    pub fn large(&self, rng: &mut Rng, arrangement: Arrangement, size: usize) -> Option<Input> {
        let largest = self.largest_size(arrangement)? as f64;
        let size = (size as f64).min(largest);
        let (longest, extent) = match arrangement.grows_numbers() {
            true => (SHORT_LENGTH, size),
            false => [self.length_for(size); 2].into(),
        };
        let ranges = self.choose_sizes(longest, &mut |quantity, range| {
            self.large_length(arrangement, quantity, range)
        })?;
        let planned = self.size_within(&ranges, longest);
        if planned > 2.0 * MAX_SIZE {
            return None;
        }
        (0..LARGE_ATTEMPTS).find_map(|attempt| {
            let large = style::Large { arrangement, extent, scale: size / largest };
            let style = Style::large(large, longest, attempt > 0);
            Builder::new(self, rng, style, ranges.clone(), planned).build()
        })
    }

    /// The largest size that is legal, or the judge's own limit if that is less. It is `None` if the
    /// input has nothing that the arrangement is about.
    pub fn largest_size(&self, arrangement: Arrangement) -> Option<usize> {
        let greatest = |grows: &dyn Fn(Quantity) -> bool| {
            let numbers = self.ranges.iter().filter(|(it, _)| it.measure == Measure::Value);
            let numbers = numbers.filter(|&(it, _)| !it.is_sum && grows(it));
            numbers.map(|(_, range)| range.high).fold(0.0, f64::max)
        };
        let can_be_zero = |(it, range): (Quantity, Interval)| {
            it.measure == Measure::Value && it.is_repeated() && range.contains(0.0)
        };
        let scalars = self.shapes.iter().filter(|&&shape| is_number(shape)).count();
        let size = match arrangement.pattern {
            Pattern::LargeScalars(which) => greatest(&|it| {
                it.is_scalar()
                    && !self.sizes.contains(&it)
                    && self.is_among(which, it.place.parameter)
            }),
            Pattern::LargeItems => greatest(&|it| !it.is_scalar()),
            Pattern::Path | Pattern::Broom if !self.has_tree() => 0.0,
            Pattern::Dense if !self.may_have_graph() => 0.0,
            Pattern::Zeros if !self.ranges.iter().any(can_be_zero) => 0.0,
            _ if arrangement.least != Which::None && scalars < 2 => 0.0,
            _ => self.largest_legal_size().min(MAX_SIZE),
        };
        (size >= 1.0).then_some(size as usize)
    }

    /// Whether the constraints allow more than [`Constraints::largest_size`].
    pub fn is_size_capped(&self, arrangement: Arrangement) -> bool {
        !arrangement.grows_numbers() && self.largest_legal_size() > MAX_SIZE
    }

    /// Even the smallest legal input is more than the judge makes.
    pub(super) fn is_too_large(&self) -> bool {
        self.size_within(&self.ranges, 0.0) > MAX_SIZE
    }

    /// A length, or a number of nodes, for a large input.
    fn large_length(&self, arrangement: Arrangement, size: Quantity, range: Interval) -> f64 {
        let has_two_lists = self.shapes.iter().filter(|&&shape| !is_number(shape)).count() > 1;
        let length = match size.is_scalar() {
            true if arrangement.pattern == Pattern::Dense => 2.0 * range.high.sqrt(),
            false if has_two_lists && self.is_among(arrangement.shorter, size.place.parameter) => {
                range.high / 2.0
            }
            _ => range.high,
        };
        range.nearest(length.ceil())
    }

    fn is_among(&self, which: Which, parameter: usize) -> bool {
        let is_alike = |&other: &Shape| is_number(other) == is_number(self.shapes[parameter]);
        which.includes(!self.shapes[parameter + 1..].iter().any(is_alike))
    }

    fn may_have_graph(&self) -> bool {
        self.sizes.iter().any(|size| size.is_scalar()) || self.adjacency_list().is_some()
    }

    pub(super) fn has_tree(&self) -> bool {
        self.shapes.iter().any(|shape| shape.leaf() == Shape::Tree)
            || self.facts().any(|fact| matches!(fact, Fact::Connected(..)))
    }
}
