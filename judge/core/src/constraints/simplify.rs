//! Simpler inputs that are still legal.
//!
//! A change is made without regard to the constraints. Then the numbers that depend on it are
//! repaired, such as `n` after a list lost an item, and the result is validated.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::iter::{once, successors};
use std::ops::Range;

use serde_json::Value;

use super::expression::Comparison;
use super::fact::Fact;
use super::interval::Interval;
use super::place::{Measure, Place, Quantity, is_number, is_text, number_value};
use super::tree::Tree;
use super::{Constraints, adjacency};
use crate::model::value::items;
use crate::model::{Input, Shape};

/// The limit on the values that are copied for the candidates of one input. Without it, a large
/// input with no legal candidate would take time in proportion to the square of its size.
const MAX_WORK: usize = 10_000_000;
const MIN_CANDIDATES: usize = 50;

type Inputs<'a> = Box<dyn Iterator<Item = Input> + 'a>;

/// The order in which inputs get simpler: fewer parts, then smaller numbers, then earlier letters.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Weight {
    parts: usize,
    numbers: u128,
    letters: u64,
}

/// Each candidate of [`Constraints::simplify`] weighs less than its input, so shrinking ends.
pub fn weight(input: &Input) -> impl Ord + use<> {
    Weight::of(input)
}

impl Weight {
    fn of(input: &Input) -> Weight {
        let mut weight = Weight::default();
        input.0.iter().for_each(|value| weight.add(value));
        weight
    }

    fn add(&mut self, value: &Value) {
        self.parts += usize::from(!value.is_null());
        match value {
            Value::Array(items) => items.iter().for_each(|item| self.add(item)),
            Value::String(text) => {
                self.parts += text.len();
                self.letters += text.chars().map(u64::from).sum::<u64>();
            }
            Value::Number(number) => {
                let number = number.as_f64().unwrap_or_default();
                // Of two numbers that are equally far from 0, the positive one is simpler.
                let quarters = (4.0 * number.abs()).ceil() as u64;
                self.numbers += 2 * u128::from(quarters) + u128::from(number < 0.0);
            }
            Value::Bool(is_true) => self.numbers += u128::from(*is_true),
            _ => {}
        }
    }
}

impl Constraints {
    /// Legal inputs that weigh less than this one. The largest changes come first.
    pub fn simplify<'a>(&'a self, input: &'a Input) -> Inputs<'a> {
        let to_beat = Weight::of(input);
        let (hasher, mut seen) = (RandomState::new(), HashSet::new());
        let candidates = self
            .with_smaller_trees(input)
            .chain(self.with_smaller_graph(input))
            .chain(self.with_shorter_lists(input))
            .chain(self.without_a_label(input))
            // A length that must be even needs two labels to go.
            .chain(
                self.without_a_label(input).filter_map(|less| self.without_a_label(&less).next()),
            )
            .chain(self.with_smaller_numbers(input))
            .chain(self.with_earlier_letters(input))
            .take(MIN_CANDIDATES.max(MAX_WORK / to_beat.parts.max(1)))
            .map(|candidate| self.repaired(candidate))
            .filter(move |candidate| Weight::of(candidate) < to_beat && self.allows(candidate));
        Box::new(candidates.filter(move |candidate| seen.insert(hasher.hash_one(&candidate.0))))
    }

    /// The places whose shape passes the test, such as `grid[i]`.
    fn places(&self, test: impl Fn(Shape) -> bool) -> Vec<Place> {
        let all = Place::all(&self.shapes).into_iter();
        all.filter(|(_, shape)| test(*shape)).map(|(place, _)| place).collect()
    }

    /// Each node in turn is removed with all below it, or is replaced by one of its children.
    fn with_smaller_trees<'a>(&self, input: &'a Input) -> impl Iterator<Item = Input> + use<'a> {
        let trees = self.places(|shape| shape == Shape::Tree).into_iter();
        trees.flat_map(|place| place.find(input)).flat_map(move |(here, levels)| {
            let tree = Tree::from_levels(items(levels));
            (0..3 * tree.nodes.len()).map(move |change| {
                let [left, right] = tree.nodes[change / 3].children;
                let replacement = [None, left, right][change % 3];
                let levels =
                    tree.to_levels(|at| if at == change / 3 { replacement } else { Some(at) });
                with_value(input, here, levels.into())
            })
        })
    }

    fn with_smaller_graph<'a>(&self, input: &'a Input) -> impl Iterator<Item = Input> + use<'a> {
        let graph = self.adjacency_list().into_iter().flat_map(|place| place.find(input));
        graph.flat_map(move |(here, rows)| {
            adjacency::smaller(items(rows)).map(move |rows| with_value(input, here, rows))
        })
    }

    /// A run of items is removed: from all the lists of one length, from a list, from all the rows of
    /// a grid, or from one row.
    fn with_shorter_lists<'a>(&self, input: &'a Input) -> impl Iterator<Item = Input> + use<'a> {
        let places =
            self.places(|shape| matches!(shape, Shape::List(_) | Shape::Linked | Shape::Text));
        let length = |value: &Value| Measure::Length.take(value).unwrap_or(0.0) as usize;
        let lengths =
            places.iter().map(|place| (*place, place.values(input).map(length).max().unwrap_or(0)));
        let lengths = Vec::from_iter(lengths);

        let mut groups = Vec::<(Vec<Place>, usize)>::new();
        for &(place, longest) in &lengths {
            let alike = lengths.iter().filter(|other| other.1 == longest).map(|other| other.0);
            let alike = Vec::from_iter(alike);
            let as_deep =
                alike.iter().copied().filter(|other| other.depth() == place.depth()).collect();
            for group in [(alike, longest), (as_deep, longest), (vec![place], longest)] {
                if !groups.contains(&group) {
                    groups.push(group);
                }
            }
        }
        let rows = places
            .into_iter()
            .filter(|place| place.is_repeated())
            .flat_map(|place| place.find(input));
        let rows = rows.map(move |(here, row)| (vec![here], length(row)));

        let removals = move |(group, length): &(Vec<Place>, usize), run: usize| {
            let (group, length) = (group.clone(), *length);
            // A pair that belongs together, such as `()`, can start anywhere.
            let step = if run == 2 { 1 } else { run };
            (0..length).step_by(step).map(move |start| without(input, &group, start..start + run))
        };
        let longest = lengths.iter().map(|(_, longest)| *longest).max().unwrap_or(0);
        let whole = runs(longest).flat_map(move |run| {
            let long_enough = groups.clone().into_iter().filter(move |group| 2 * group.1 > run);
            long_enough.flat_map(move |group| removals(&group, run))
        });
        whole.chain(rows.flat_map(move |row| runs(row.1).flat_map(move |run| removals(&row, run))))
    }

    /// A label is a number below `n`: a node of a graph, or an item of a permutation. Each label in
    /// turn is removed, with the items that hold it, and the greater labels move down by 1.
    fn without_a_label<'a>(&'a self, input: &'a Input) -> impl Iterator<Item = Input> + 'a {
        let limited = self.links.iter().filter(|link| {
            let limits = link.right.quantities();
            !limits.is_empty() && limits.iter().all(|limit| !limit.is_repeated())
        });
        let mut columns = Vec::from_iter(limited.flat_map(|link| link.left.quantities()));
        // In `a < b < n`, `a` is a label too.
        let lesser = self
            .links
            .iter()
            .filter(|link| link.right.quantities().iter().any(|it| columns.contains(it)));
        let lesser = Vec::from_iter(lesser.flat_map(|link| link.left.quantities()));
        columns.extend(lesser);
        columns.retain(|quantity| quantity.measure == Measure::Value && quantity.is_repeated());

        let found = columns.iter().flat_map(|quantity| quantity.place.find(input));
        let found = Vec::from_iter(found.filter_map(|(here, label)| Some((here, label.as_i64()?))));
        let mut labels = Vec::from_iter(found.iter().map(|(_, label)| *label));
        labels.sort_unstable();
        labels.dedup();
        let count = labels.len();

        labels.into_iter().enumerate().rev().map(move |(rank, removed)| {
            let mut candidate = input.clone();
            for (here, label) in found.iter().filter(|(_, label)| *label > removed) {
                here.set(&mut candidate, (label - 1).into());
            }
            for (here, _) in found.iter().filter(|(_, label)| *label == removed) {
                here.cut(1).set(&mut candidate, Value::Null);
            }
            for (parameter, argument) in candidate.0.iter_mut().enumerate() {
                let has_labels = columns.iter().any(|column| column.place.parameter == parameter);
                match argument {
                    _ if self.shapes[parameter] == Shape::Tree => {
                        *argument = input.0[parameter].clone()
                    }
                    Value::Array(list) if has_labels => list.retain(|item| !item.is_null()),
                    // It has an item for each label, such as the price of each node.
                    _ if Measure::Length.take(argument) == Some(count as f64) => {
                        remove(argument, rank..rank + 1)
                    }
                    _ => {}
                }
            }
            candidate
        })
    }

    /// All the numbers of a list are halved. Then each number moves towards 0, first together with
    /// the numbers that equal it, and then alone.
    fn with_smaller_numbers<'a>(&'a self, input: &'a Input) -> impl Iterator<Item = Input> + 'a {
        let found = self.places(is_number).into_iter().flat_map(|place| place.find(input));
        let numbers =
            Vec::from_iter(found.filter_map(|(here, value)| Some((here, value.as_f64()?))));
        let everywhere = numbers.clone();
        let changed = move |change: &dyn Fn(Place, f64) -> f64| {
            let mut candidate = input.clone();
            for &(here, number) in &everywhere {
                let shape = here.shape(&self.shapes).unwrap_or(Shape::Long);
                if change(here, number) != number {
                    here.set(&mut candidate, number_value(change(here, number), shape));
                }
            }
            candidate
        };
        let range = move |here: Place| {
            self.ranges.of(Quantity { place: here, measure: Measure::Value, is_sum: false })
        };
        let halved = changed(&|here, number| range(here).nearest((number / 2.0).trunc()));

        let changes = numbers.into_iter().flat_map(move |(here, old)| {
            nearer_to_zero(old, range(here)).map(move |new| (here, old, new))
        });
        once(halved).chain(changes.flat_map(move |(here, old, new)| {
            [
                changed(&|_, number| if number == old { new } else { number }),
                changed(&|place, number| if place == here { new } else { number }),
            ]
        }))
    }

    /// A letter is replaced by one of the first in its alphabet: everywhere, or in one position.
    fn with_earlier_letters<'a>(&'a self, input: &'a Input) -> impl Iterator<Item = Input> + 'a {
        let alphabets = self.facts().filter_map(|fact| match fact {
            Fact::Alphabet(place, letters) => Some((*place, letters)),
            _ => None,
        });
        alphabets.flat_map(move |(place, letters)| {
            let texts = place
                .find(input)
                .into_iter()
                .filter_map(|(here, text)| Some((here, text.as_str()?)));
            let texts = Vec::from_iter(texts);
            let used = HashSet::<char>::from_iter(texts.iter().flat_map(|(_, text)| text.chars()));
            let earlier =
                move |old: char| letters.iter().copied().take(3).filter(move |&new| new < old);

            let used = letters.iter().copied().filter(move |letter| used.contains(letter));
            let everywhere = used.flat_map(move |old| {
                earlier(old).map(move |new| self.with_letter(input, old, new))
            });
            let alone = texts.into_iter().flat_map(move |(here, text)| {
                text.char_indices().flat_map(move |(at, old)| {
                    let (before, after) = (&text[..at], &text[at + old.len_utf8()..]);
                    earlier(old).map(move |new| {
                        with_value(input, here, format!("{before}{new}{after}").into())
                    })
                })
            });
            everywhere.chain(alone)
        })
    }

    fn with_letter(&self, input: &Input, old: char, new: char) -> Input {
        let mut candidate = input.clone();
        for (here, text) in self.places(is_text).into_iter().flat_map(|place| place.find(input)) {
            let text = text.as_str().unwrap_or_default().replace(old, &new.to_string());
            here.set(&mut candidate, text.into());
        }
        candidate
    }

    /// Moves each number that breaks a comparison to the nearest value that keeps it. Arguments such
    /// as `n` come first, since the items depend on them.
    fn repaired(&self, mut input: Input) -> Input {
        let (of_items, of_arguments): (Vec<_>, Vec<_>) =
            self.links.iter().partition(|link| link.repeated_place().is_some());
        // One repair can need another, as in `k <= n` with `n == nums.length`.
        for link in [&of_arguments[..], &of_arguments, &of_items].concat() {
            self.repair(link, &mut input);
        }
        input
    }

    fn repair(&self, link: &Comparison, input: &mut Input) -> Option<()> {
        let is_repeated = link.repeated_place().is_some();
        let unknown = *link.quantities.iter().find(|quantity| {
            quantity.measure == Measure::Value
                && !quantity.is_sum
                && quantity.is_repeated() == is_repeated
        })?;
        let shape = unknown.place.shape(&self.shapes)?;
        let mut broken = Vec::new();
        link.check(input, |here| {
            broken.push(here);
            broken.len() < MIN_CANDIDATES
        });
        for here in broken {
            let known = |quantity: Quantity| {
                quantity.value(input, here).map_or(Interval::ANY, Interval::point)
            };
            let range = link.solve(unknown, &known).intersect(self.ranges.of(unknown));
            let range = if shape == Shape::Double { range } else { range.whole_numbers() };
            if !range.is_empty() {
                let nearest = range.nearest(unknown.value(input, here)?);
                unknown.place.beside(here).set(input, number_value(nearest, shape));
            }
        }
        Some(())
    }
}

/// The lengths of the runs to remove, longest first. They include 2, for a list of even length.
fn runs(length: usize) -> impl Iterator<Item = usize> {
    successors(Some(length.next_power_of_two()), |run| Some(run / 2)).take_while(|&run| run > 0)
}

/// The steps of a binary search from the simplest legal number up to this one.
fn nearer_to_zero(number: f64, range: Interval) -> impl Iterator<Item = f64> {
    let distance = number.trunc() - range.nearest(0.0);
    let steps = successors(Some(distance), |step| Some((step / 2.0).trunc()));
    let steps = steps.take_while(|step| step.abs() >= 1.0).map(move |step| number.trunc() - step);
    let simplest = [0.0, 1.0, 2.0, -1.0, number.abs(), number.trunc()];
    let is_simpler = move |new: &f64| new.abs() < number.abs() || *new == -number && number < 0.0;
    simplest.into_iter().chain(steps).filter(move |new| range.contains(*new) && is_simpler(new))
}

fn with_value(input: &Input, here: Place, value: Value) -> Input {
    let mut candidate = input.clone();
    here.set(&mut candidate, value);
    candidate
}

fn without(input: &Input, places: &[Place], run: Range<usize>) -> Input {
    let mut candidate = input.clone();
    for place in places {
        let lists = Vec::from_iter(place.find(&candidate).into_iter().map(|(here, _)| here));
        for here in lists {
            if let Some(list) = here.get_mut(&mut candidate) {
                remove(list, run.clone());
            }
        }
    }
    candidate
}

fn remove(value: &mut Value, run: Range<usize>) {
    let mut is_kept = (0..).map(|index| !run.contains(&index));
    match value {
        Value::Array(list) => list.retain(|_| is_kept.next() == Some(true)),
        Value::String(text) => text.retain(|_| is_kept.next() == Some(true)),
        _ => {}
    }
}
