//! Making inputs. The sizes are chosen first, and then the values are filled in, one by one.

mod builder;
mod layout;
mod sizes;
mod style;

use fastrand::Rng;
use serde_json::Value;

use super::Constraints;
use super::fact::Fact;
use crate::model::{Input, Shape};
use crate::problem::Size;
use builder::Builder;
use sizes::MAX_SIZE;
use style::Style;

const SMALL_ATTEMPTS: usize = 100;
/// The limit on the values of all those attempts together, for constraints that allow no short list.
const MAX_SMALL_VALUES: f64 = 70_000.0;
const LARGE_ATTEMPTS: usize = 4;

/// How the values of a large input are laid out. The constraints come first: a list that must be
/// sorted is sorted in every arrangement.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Arrangement {
    Random,
    Sorted,
    Reversed,
    AllEqual,
    /// Only the two smallest values or letters, at random.
    TwoValues,
    /// A tree or a graph that is one long path.
    Path,
}

impl Arrangement {
    pub const ALL: [Arrangement; 6] = [
        Arrangement::Random,
        Arrangement::Sorted,
        Arrangement::Reversed,
        Arrangement::AllEqual,
        Arrangement::TwoValues,
        Arrangement::Path,
    ];
}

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
            let Some(ranges) = self.choose_sizes(longest, &mut |range| style.length(rng, range))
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

    /// A legal input whose [`size_of`] is about `size`. It is `None` if the constraints do not allow
    /// the arrangement, as with `Path` where there is no tree.
    pub fn large(&self, rng: &mut Rng, arrangement: Arrangement, size: usize) -> Option<Input> {
        if arrangement == Arrangement::Path && !self.has_tree() {
            return None;
        }
        let largest = self.largest_size().max(1) as f64;
        let size = (size as f64).min(largest);
        let longest = if self.is_only_numbers() { size } else { self.length_for(size) };
        let ranges = self.greatest_sizes(longest)?;
        let planned = self.size_within(&ranges, longest);
        if planned > 2.0 * MAX_SIZE {
            return None;
        }
        (0..LARGE_ATTEMPTS).find_map(|attempt| {
            let style = Style::large(arrangement, longest, size / largest, attempt > 0);
            Builder::new(self, rng, style, ranges.clone(), planned).build()
        })
    }

    /// The largest size that is legal, or the judge's own limit if that is less.
    pub fn largest_size(&self) -> usize {
        if self.is_only_numbers() {
            let scalars = self.ranges.iter().filter(|(quantity, _)| quantity.is_scalar());
            return scalars.map(|(_, range)| range.high as usize).max().unwrap_or(0);
        }
        self.largest_legal_size().min(MAX_SIZE) as usize
    }

    /// Whether the constraints allow more than [`Constraints::largest_size`].
    pub fn is_size_capped(&self) -> bool {
        self.largest_legal_size() > MAX_SIZE
    }

    /// Even the smallest legal input is more than the judge makes.
    pub(super) fn is_too_large(&self) -> bool {
        self.size_within(&self.ranges, 0.0) > MAX_SIZE
    }

    pub fn is_only_numbers(&self) -> bool {
        self.ranges.iter().all(|(quantity, _)| !quantity.is_length())
    }

    fn has_tree(&self) -> bool {
        self.shapes.iter().any(|shape| shape.leaf() == Shape::Tree)
            || self.facts().any(|fact| matches!(fact, Fact::Connected(..)))
    }
}

/// How many values and letters the lists and strings hold. If the input is only numbers, it is the
/// largest of them.
pub fn size_of(input: &Input) -> usize {
    fn count(value: &Value) -> usize {
        match value {
            Value::Array(items) => items.iter().map(count).sum(),
            Value::String(text) => text.len(),
            Value::Null => 0,
            _ => 1,
        }
    }
    let has_length = |value: &&Value| value.is_array() || value.is_string();
    let lengths = input.0.iter().filter(has_length).map(count).reduce(|sum, next| sum + next);
    let numbers = input.0.iter().filter_map(Value::as_f64).map(|number| number.abs() as usize);
    lengths.or(numbers.max()).unwrap_or(0)
}
