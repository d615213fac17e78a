//! Places in an input, such as `edges[i][0]`, and the numbers that can be measured there.

use serde_json::Value;

use crate::model::value::items;
use crate::model::{Input, Shape};

pub const MAX_DEPTH: usize = 3;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Step {
    /// `[i]`. All the places in one comparison use the same `i` at the same depth.
    Each,
    At(u32),
    Last,
}

/// A parameter and the indices after it. A tree counts as the list of its values.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Place {
    pub parameter: usize,
    depth: usize,
    steps: [Step; MAX_DEPTH],
}

impl Place {
    pub fn of(parameter: usize) -> Place {
        Place { parameter, depth: 0, steps: [Step::Each; MAX_DEPTH] }
    }

    /// Every place that inputs of these shapes have, with its shape. A list comes before its items.
    pub fn all(shapes: &[Shape]) -> Vec<(Place, Shape)> {
        let inside = |&(place, shape): &(Place, Shape)| Some((place.each(), item_shape(shape)?));
        let of_parameter = |(parameter, &shape)| {
            std::iter::successors(Some((Place::of(parameter), shape)), inside)
        };
        shapes.iter().enumerate().flat_map(of_parameter).collect()
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps[..self.depth]
    }

    pub fn depth(self) -> usize {
        self.depth
    }

    /// No shape is deeper than `MAX_DEPTH`, so a step beyond it leads nowhere and is left out.
    pub fn then(mut self, step: Step) -> Place {
        if self.depth < MAX_DEPTH {
            self.steps[self.depth] = step;
            self.depth += 1;
        }
        self
    }

    pub fn each(self) -> Place {
        self.then(Step::Each)
    }

    pub fn at(self, index: usize) -> Place {
        self.then(Step::At(index as u32))
    }

    /// The place that its first `depth` steps lead to.
    pub fn cut(self, depth: usize) -> Place {
        self.steps().iter().take(depth).fold(Place::of(self.parameter), |cut, &step| cut.then(step))
    }

    pub fn parent(self) -> Place {
        self.cut(self.depth.saturating_sub(1))
    }

    pub fn is_repeated(self) -> bool {
        self.steps().contains(&Step::Each)
    }

    /// This place with each `[i]` replaced by the index that `other` has at that depth.
    pub fn beside(mut self, other: Place) -> Place {
        for depth in 0..self.depth.min(other.depth) {
            if self.steps[depth] == Step::Each {
                self.steps[depth] = other.steps[depth];
            }
        }
        self
    }

    /// `grid[i][j]` includes `grid[0][j]` and `grid[0][1]`.
    pub fn includes(self, other: Place) -> bool {
        self.parameter == other.parameter
            && self.depth == other.depth
            && self.beside(other) == other
    }

    /// Like `includes`, but it also knows which index of this input is the last.
    pub fn covers(mut self, other: Place, input: &Input) -> bool {
        if self.parameter != other.parameter || self.depth != other.depth {
            return false;
        }
        for depth in 0..self.depth {
            if self.steps[depth] == Step::Last {
                let length = other.cut(depth).get(input).map_or(0, |list| items(list).len());
                self.steps[depth] = Step::At(length.saturating_sub(1) as u32);
            }
        }
        self.includes(other)
    }

    pub fn shape(self, shapes: &[Shape]) -> Option<Shape> {
        self.steps().iter().try_fold(*shapes.get(self.parameter)?, |shape, _| item_shape(shape))
    }

    /// The place of the numbers or strings that are at this place or inside it.
    pub fn leaves(self, shapes: &[Shape]) -> Place {
        if self.shape(shapes).and_then(item_shape).is_some() {
            self.each().leaves(shapes)
        } else {
            self
        }
    }

    pub fn get(self, input: &Input) -> Option<&Value> {
        self.steps().iter().try_fold(input.0.get(self.parameter)?, |value, step| match step {
            Step::At(index) => value.get(*index as usize),
            Step::Last => items(value).last(),
            Step::Each => None,
        })
    }

    pub fn get_mut(self, input: &mut Input) -> Option<&mut Value> {
        self.steps().iter().try_fold(input.0.get_mut(self.parameter)?, |value, step| match step {
            Step::At(index) => value.get_mut(*index as usize),
            Step::Last => value.as_array_mut()?.last_mut(),
            Step::Each => None,
        })
    }

    pub fn set(self, input: &mut Input, value: Value) {
        if let Some(old) = self.get_mut(input) {
            *old = value;
        }
    }

    /// Whether every value at this place passes the test, which also gets the value's exact place.
    pub fn every<'a>(
        self,
        input: &'a Input,
        mut test: impl FnMut(Place, &'a Value) -> bool,
    ) -> bool {
        let argument = input.0.get(self.parameter);
        argument.is_none_or(|value| walk(value, Place::of(self.parameter), self.steps(), &mut test))
    }

    pub fn find(self, input: &Input) -> Vec<(Place, &Value)> {
        let mut found = Vec::new();
        self.every(input, |place, value| {
            found.push((place, value));
            true
        });
        found
    }

    pub fn values(self, input: &Input) -> impl Iterator<Item = &Value> {
        self.find(input).into_iter().map(|(_, value)| value)
    }
}

fn walk<'a>(
    value: &'a Value,
    here: Place,
    steps: &[Step],
    test: &mut dyn FnMut(Place, &'a Value) -> bool,
) -> bool {
    let Some((step, rest)) = steps.split_first() else {
        return value.is_null() || test(here, value);
    };
    let list = items(value);
    let mut indices = match *step {
        Step::Each => 0..list.len(),
        Step::At(index) => index as usize..list.len().min(index as usize + 1),
        Step::Last => list.len().saturating_sub(1)..list.len(),
    };
    indices.all(|index| walk(&list[index], here.at(index), rest, test))
}

pub fn item_shape(shape: Shape) -> Option<Shape> {
    match shape {
        Shape::List(item) => Some(*item),
        Shape::Tree | Shape::Linked => Some(Shape::Int),
        _ => None,
    }
}

pub fn is_number(shape: Shape) -> bool {
    matches!(shape, Shape::Int | Shape::Long | Shape::Double)
}

pub fn is_text(shape: Shape) -> bool {
    matches!(shape, Shape::Text | Shape::Char)
}

/// A number as an argument of this shape holds it.
pub fn number_value(number: f64, shape: Shape) -> Value {
    if shape == Shape::Double { number.into() } else { (number as i64).into() }
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Measure {
    Value,
    Length,
    /// The length of a tree, whose `null`s do not count.
    Nodes,
    /// The `i` of `nums[i]`.
    Index,
}

impl Measure {
    /// A number is measured by its value, and a list or a string by its length.
    pub fn of(shape: Shape) -> Option<Measure> {
        match shape {
            Shape::Tree => Some(Measure::Nodes),
            Shape::List(_) | Shape::Linked | Shape::Text | Shape::Char => Some(Measure::Length),
            _ => is_number(shape).then_some(Measure::Value),
        }
    }

    pub fn take(self, value: &Value) -> Option<f64> {
        let count = match (self, value) {
            (Measure::Value, _) => return value.as_f64(),
            (Measure::Length, Value::String(text)) => text.len(),
            (Measure::Length, Value::Array(list)) => list.len(),
            (Measure::Nodes, Value::Array(list)) => list.iter().filter(|v| !v.is_null()).count(),
            _ => return None,
        };
        Some(count as f64)
    }
}

/// A number that a comparison can speak of: `k`, `words[i].length` or `sum(nums[i])`.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Quantity {
    pub place: Place,
    pub measure: Measure,
    pub is_sum: bool,
}

impl Quantity {
    pub fn at(place: Place, shapes: &[Shape]) -> Option<Quantity> {
        Some(Quantity { place, measure: Measure::of(place.shape(shapes)?)?, is_sum: false })
    }

    pub fn index_in(list: Place) -> Quantity {
        Quantity { place: list.each(), measure: Measure::Index, is_sum: false }
    }

    pub fn is_index(self) -> bool {
        self.measure == Measure::Index
    }

    pub fn is_length(self) -> bool {
        matches!(self.measure, Measure::Length | Measure::Nodes) && !self.is_sum
    }

    /// It is a parameter that is one number.
    pub fn is_scalar(self) -> bool {
        self.measure == Measure::Value && self.place.depth == 0
    }

    /// It has a value for each `i`.
    pub fn is_repeated(self) -> bool {
        !self.is_sum && self.place.is_repeated()
    }

    /// Its value in this input, with the indices of `here` for `i` and `j`.
    pub fn value(self, input: &Input, here: Place) -> Option<f64> {
        if self.is_sum {
            return self.place.values(input).map(|value| self.measure.take(value)).sum();
        }
        if self.is_index() {
            let Some(&Step::At(index)) = here.steps().first() else { return None };
            return Some(index.into());
        }
        self.measure.take(self.place.beside(here).get(input)?)
    }
}
