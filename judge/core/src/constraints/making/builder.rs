//! Filling in one input. Each value is chosen from the range that the earlier values leave for it.

use std::collections::HashMap;

use fastrand::Rng;
use serde_json::Value;

use super::arrangement::{Pattern, Spot};
use super::layout;
use super::style::{Large, Style, uniform};
use crate::constraints::expression::{Comparison, Relation};
use crate::constraints::fact::Fact;
use crate::constraints::interval::Interval;
use crate::constraints::place::{
    Measure, Place, Quantity, Step, is_number, item_shape, number_value,
};
use crate::constraints::ranges::Ranges;
use crate::constraints::{Constraints, adjacency};
use crate::model::value::items;
use crate::model::{Input, Shape};

/// How often a value is chosen again when it breaks a rule such as `a != b`.
const TRIES: usize = 20;

pub struct Builder<'a> {
    constraints: &'a Constraints,
    /// All the facts but the comparisons.
    facts: Vec<&'a Fact>,
    rng: &'a mut Rng,
    style: Style,
    ranges: Ranges,
    /// A value that is not chosen yet is `null`.
    input: Input,
    /// For each of `facts`, how often each item has appeared in the current list.
    counts: Vec<HashMap<Value, usize>>,
    /// The first edges of the current parameter, if it is a connected graph.
    spanning_tree: Vec<[i64; 2]>,
    /// A length equals something else, so its list cannot end early.
    has_tied_lengths: bool,
    /// The item that is being chosen again, because it repeated an earlier one.
    repeated: Option<Place>,
    /// How often that has happened.
    repeats: f64,
    /// How many more values and letters may be tried.
    work_left: f64,
}

impl<'a> Builder<'a> {
    pub fn new(
        constraints: &'a Constraints,
        rng: &'a mut Rng,
        style: Style,
        ranges: Ranges,
        size: f64,
    ) -> Self {
        let facts = constraints.facts().filter(|fact| !matches!(fact, Fact::Compares(_)));
        let facts = Vec::from_iter(facts);
        Builder {
            counts: vec![HashMap::new(); facts.len()],
            input: Input(vec![Value::Null; constraints.shapes.len()]),
            spanning_tree: Vec::new(),
            has_tied_lengths: constraints.links.iter().any(|link| link.relation == Relation::Equal),
            repeated: None,
            repeats: 0.0,
            work_left: 1000.0 + size * if style.large.is_some() { 8.0 } else { 40.0 },
            constraints,
            facts,
            rng,
            style,
            ranges,
        }
    }

    pub fn build(mut self) -> Option<Input> {
        let shapes = &self.constraints.shapes;
        let mut order = Vec::from_iter(0..shapes.len());
        order.sort_by_key(|&parameter| (is_number(shapes[parameter]), self.is_copied(parameter)));
        for parameter in order {
            self.fill(Place::of(parameter), shapes[parameter])?;
            self.record_sums(parameter);
        }
        self.constraints.allows(&self.input).then_some(self.input)
    }

    /// The parameter takes its values from another, which therefore comes first.
    fn is_copied(&self, parameter: usize) -> bool {
        self.facts.iter().any(|fact| {
            matches!(fact, Fact::Member { place, .. } | Fact::Rearranges { place, .. }
                if place.parameter == parameter)
        })
    }

    fn record_sums(&mut self, parameter: usize) {
        for (quantity, _) in self.constraints.ranges.iter() {
            if quantity.is_sum
                && quantity.place.parameter == parameter
                && let Some(sum) = quantity.value(&self.input, quantity.place)
            {
                self.ranges.set(quantity, Interval::point(sum));
            }
        }
    }

    fn fill(&mut self, here: Place, shape: Shape) -> Option<()> {
        for _ in 0..self.tries_for_an_item() {
            self.work_left -= 1.0;
            if self.work_left < 0.0 {
                break;
            }
            here.set(&mut self.input, Value::Null);
            let value = self.make(here, shape)?;
            let is_new = self.count(here, &value);
            here.set(&mut self.input, value);
            if is_new {
                self.repeated.take_if(|place| *place == here);
                return Some(());
            }
            self.repeated = Some(here);
            self.repeats += 1.0;
            self.style.widen();
        }
        self.repeated = None;
        None
    }

    /// The last of n distinct items can take n tries to find. A small list had better end early.
    fn tries_for_an_item(&self) -> usize {
        let found = self.counts.iter().map(HashMap::len).max().unwrap_or(0);
        let is_needed = self.style.large.is_some() || self.has_tied_lengths;
        if is_needed { TRIES + 10 * found } else { TRIES / 4 + found }
    }

    /// Counts an item that has to be distinct, and returns whether it is.
    fn count(&mut self, here: Place, value: &Value) -> bool {
        self.facts.iter().zip(&mut self.counts).all(|(fact, counts)| match fact {
            Fact::Distinct(distinct) if distinct.items.includes(here) => {
                let count = counts.entry(distinct.key.of(value)).or_default();
                *count += 1;
                *count <= distinct.most
            }
            _ => true,
        })
    }

    /// The value of a cell that is on the diagonal, or that mirrors an earlier cell.
    fn fixed_cell(&self, here: Place) -> Option<&Value> {
        let [Step::At(row), Step::At(column)] = *here.steps() else { return None };
        self.facts.iter().find_map(|fact| match fact {
            Fact::Diagonal(matrix, value) if column == row && *matrix == here.cut(0) => Some(value),
            Fact::Symmetric(matrix) if column < row && *matrix == here.cut(0) => {
                matrix.at(column as usize).at(row as usize).get(&self.input)
            }
            _ => None,
        })
    }

    fn make(&mut self, here: Place, shape: Shape) -> Option<Value> {
        if let Some(value) = self.fixed_cell(here) {
            return Some(value.clone());
        }
        for fact in &self.facts {
            match fact {
                Fact::OneOf(place, choices) if place.covers(here, &self.input) => {
                    let range = self.range(here, Measure::of(shape)?);
                    let fits =
                        |choice: &&Value| choice.as_f64().is_none_or(|it| range.contains(it));
                    let choices = Vec::from_iter(choices.iter().filter(fits));
                    let starts_with_zero = choices.first().is_some_and(|&first| first == 0);
                    let spot = self.spot(here);
                    return self.style.pick(self.rng, &choices, starts_with_zero, spot).cloned();
                }
                Fact::WordOrInteger(place, words, range) if place.includes(here) => {
                    return Some(match self.rng.u8(..5) {
                        0..2 => self.rng.choice(words)?.as_str().into(),
                        _ => (self.whole_number(here, *range) as i64).to_string().into(),
                    });
                }
                Fact::Member { place, source } if place.includes(here) => {
                    return layout::any_value(self.rng, *source, &self.input);
                }
                Fact::Rearranges { place, source } if *place == here => {
                    return Some(layout::shuffled(self.rng, source.get(&self.input)?));
                }
                Fact::Resembles(place, examples)
                    if *place == here && self.style.large.is_none() && self.rng.bool() =>
                {
                    let example = self.rng.choice(examples)?;
                    return Some(layout::with_other_numbers(self.rng, example).into());
                }
                _ => {}
            }
        }
        match shape {
            Shape::Bool => Some(self.rng.bool().into()),
            Shape::Text | Shape::Char => self.text(here),
            _ if is_number(shape) => self.number(here, shape),
            _ => self.list(here, shape),
        }
    }

    fn text(&mut self, here: Place) -> Option<Value> {
        let (length, spot) = (self.length(here, Measure::Length)?, self.spot(here));
        Some(layout::text(self.rng, &self.style, &self.facts, here, length, spot)?.into())
    }

    /// `None` if the value follows no pattern: the input is small, or the pattern gave a repeat.
    fn spot(&self, here: Place) -> Option<Spot> {
        let pattern = self.style.pattern().filter(|_| self.repeated.is_none())?;
        let indices = here.steps().iter().map(|step| match step {
            Step::At(index) => *index as usize,
            Step::Each | Step::Last => 0,
        });
        let is_last = |(depth, index): (usize, usize)| {
            here.cut(depth).get(&self.input).is_some_and(|list| items(list).len() == index + 1)
        };
        let is_exception = matches!(pattern, Pattern::Equal(_, which)
            if indices.clone().enumerate().all(is_last) && self.constraints.is_among(which, here.parameter));
        Some(Spot { position: indices.sum::<usize>() as f64, is_exception })
    }

    fn list(&mut self, here: Place, shape: Shape) -> Option<Value> {
        let length = self.length(here, Measure::of(shape)?)?;
        if here.depth() == 0 {
            self.spanning_tree.clear();
            if let Some(rows) = self.adjacency_list(here, length) {
                return Some(rows);
            }
        }
        for (fact, counts) in self.facts.iter().zip(&mut self.counts) {
            match fact {
                Fact::Distinct(distinct) if distinct.within.includes(here) => counts.clear(),
                Fact::Connected(edges, nodes) if *edges == here => {
                    let count =
                        nodes.count.range(&|quantity| self.ranges.of(quantity)).low as usize;
                    let count = count.min(length + 1);
                    self.spanning_tree =
                        layout::spanning_tree(self.rng, &self.style, nodes.first, count);
                }
                _ => {}
            }
        }

        here.set(&mut self.input, vec![Value::Null; length].into());
        // If the legal items run out, the list ends early. It may still be long enough.
        let item = item_shape(shape)?;
        let filled =
            (0..length).take_while(|&index| self.fill(here.at(index), item).is_some()).count();
        let Value::Array(mut list) = here.get_mut(&mut self.input)?.take() else { return None };
        list.truncate(filled);
        Some(layout::list(self.rng, &self.style, &self.facts, here, shape, list).into())
    }

    /// A graph whose rows depend on each other, and so cannot be chosen one by one.
    fn adjacency_list(&mut self, here: Place, nodes: usize) -> Option<Value> {
        let is_undirected = self.facts.contains(&&Fact::Undirected(here));
        let is_dense = self.style.pattern() == Some(Pattern::Dense)
            && self.constraints.adjacency_list() == Some(here);
        if !is_undirected && !is_dense {
            return None;
        }
        let row = Quantity::at(here.each(), &self.constraints.shapes)?;
        let longest = self.ranges.of(row).nearest(self.style.longest) as usize;
        if !is_undirected {
            return Some(adjacency::dense(nodes, longest));
        }
        // With few edges, a small graph often has several parts.
        let tries = match self.style.large {
            Some(_) => nodes * longest,
            None => self.rng.usize(..=2 * nodes),
        };
        Some(adjacency::undirected(self.rng, nodes, tries, longest))
    }

    fn length(&mut self, here: Place, measure: Measure) -> Option<usize> {
        // Words of one letter that must all differ are "a", "aa", "aaa" and so on.
        let must_differ =
            |fact: &&Fact| matches!(fact, Fact::Distinct(it) if it.items.includes(here));
        let is_staircase = matches!(self.style.pattern(), Some(Pattern::Equal(..)))
            && here.shape(&self.constraints.shapes) == Some(Shape::Text)
            && self.facts.iter().any(must_differ);
        let length = self.choose(here, measure, true, |builder, range| {
            let usual = builder.style.inner_length(builder.rng, range);
            match builder.spot(here) {
                Some(spot) if is_staircase => usual.min(range.low + spot.position),
                _ => usual,
            }
        })?;
        self.work_left -= length;
        (self.work_left >= 0.0).then_some(length as usize)
    }

    fn number(&mut self, here: Place, shape: Shape) -> Option<Value> {
        if let [Step::At(row), Step::At(column @ (0 | 1))] = *here.steps()
            && let Some(edge) = self.spanning_tree.get(row as usize)
        {
            return Some(edge[column as usize].into());
        }
        let is_whole = shape != Shape::Double;
        let number = self.choose(here, Measure::Value, is_whole, |builder, range| {
            if is_whole {
                return builder.whole_number(here, range);
            }
            // Quarters are exact in binary, so that right answers differ less by rounding.
            let whole =
                builder.whole_number(here, Interval::new(range.low.floor(), range.high.floor()));
            range.nearest(whole + f64::from(builder.rng.u8(..4)) / 4.0)
        })?;
        Some(number_value(number, shape))
    }

    fn whole_number(&mut self, here: Place, range: Interval) -> f64 {
        if let Some(large) = self.style.large {
            return self.number_of_large_input(here, range, large);
        }
        if here.depth() == 0 {
            let others = self.input.0.iter().flat_map(items).filter_map(Value::as_f64);
            return self.style.scalar(self.rng, range, &Vec::from_iter(others));
        }
        if self.style.has_close_pairs
            && let [_, Step::At(1)] = here.steps()
            && let Some(first) = here.parent().at(0).get(&self.input).and_then(Value::as_f64)
        {
            return range.nearest(first + f64::from(self.rng.u8(1..=2)));
        }
        self.style.item(self.rng, range)
    }

    fn number_of_large_input(&mut self, here: Place, range: Interval, large: Large) -> f64 {
        let pattern = large.arrangement.pattern;
        if here.depth() > 0 {
            return match self.spot(here) {
                Some(spot) => pattern.item(self.rng, range, spot, large.extent),
                // Counting finds the unused numbers far sooner than guessing does.
                None if self.repeated == Some(here) => Pattern::Ascending.item(
                    self.rng,
                    range,
                    Spot { position: self.repeats, is_exception: false },
                    large.extent,
                ),
                None => uniform(self.rng, range),
            };
        }
        if let Pattern::LargeScalars(which) = pattern {
            let grows = self.constraints.is_among(which, here.parameter);
            return range.nearest(if grows { large.extent } else { 1.0 });
        }
        if self.constraints.is_among(large.arrangement.least, here.parameter) {
            return range.low;
        }
        let is_linked = self.constraints.links.iter().any(|link| {
            link.quantities.iter().any(|quantity| quantity.place == here)
                && link.quantities.iter().any(|quantity| quantity.place != here)
        });
        large.scalar(range, is_linked)
    }

    /// A length or a number that keeps the comparisons, as far as the input is known.
    fn choose(
        &mut self,
        here: Place,
        measure: Measure,
        is_whole: bool,
        mut propose: impl FnMut(&mut Self, Interval) -> f64,
    ) -> Option<f64> {
        let range = self.range(here, measure);
        let range = if is_whole { range.whole_numbers() } else { range };
        if range.is_empty() {
            return None;
        }
        for tries in 0..TRIES {
            // Some styles always propose the same number, so later tries move away from it.
            let step = (tries / 2) as f64 * if tries % 2 == 0 { 1.0 } else { -1.0 };
            let proposed = if range.is_point() { range.low } else { propose(self, range) };
            let number = range.nearest(proposed + step);
            if self.keeps_links(here, number) {
                return Some(number);
            }
            if range.is_point() {
                break;
            }
        }
        None
    }

    fn keeps_links(&self, here: Place, number: f64) -> bool {
        self.constraints.links.iter().all(|link| {
            !link.quantities.iter().any(|quantity| self.is_at(*quantity, here))
                || link.holds_for(&|quantity| {
                    if self.is_at(quantity, here) {
                        return Some(number);
                    }
                    let range = self.known(quantity, here);
                    range.is_point().then_some(range.low)
                })
        })
    }

    fn is_at(&self, quantity: Quantity, here: Place) -> bool {
        !quantity.is_sum && !quantity.is_index() && quantity.place.covers(here, &self.input)
    }

    fn known(&self, quantity: Quantity, here: Place) -> Interval {
        let is_slow_to_count = quantity.is_sum || quantity.measure == Measure::Nodes;
        let value = if is_slow_to_count { None } else { quantity.value(&self.input, here) };
        value.map_or_else(|| self.ranges.of(quantity), Interval::point)
    }

    fn solve(&self, link: &Comparison, quantity: Quantity, here: Place) -> Interval {
        let beside = |place: Place| link.solve(quantity, &|other| self.known(other, place));
        let mut range = beside(here);
        // With `low <= nums[i]`, every item limits `low`.
        if quantity.is_scalar()
            && let Some(repeated) = link.repeated_place()
        {
            repeated.every(&self.input, |item, _| {
                range = range.intersect(beside(item));
                true
            });
        }
        range
    }

    fn range(&self, here: Place, measure: Measure) -> Interval {
        let mut range = Interval::ANY;
        for (quantity, known) in self.ranges.iter() {
            if self.is_at(quantity, here) {
                range = range.intersect(known);
            }
        }
        for link in &self.constraints.links {
            for &quantity in link.quantities.iter().filter(|quantity| self.is_at(**quantity, here))
            {
                range = range.intersect(self.solve(link, quantity, here));
            }
        }
        // Each item gets an equal share of a sum that is limited.
        let sum = self.ranges.of(Quantity { place: here, measure, is_sum: true }).high;
        if sum.is_finite() && !range.is_empty() {
            let lists = (0..here.depth()).filter_map(|depth| here.cut(depth).get(&self.input));
            let count = lists.map(|list| items(list).len() as f64).product::<f64>();
            range.high = range.nearest((sum / count).floor());
        }
        range
    }
}
