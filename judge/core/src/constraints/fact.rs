//! What a line of the constraints can say, and whether it is true of an input.

use std::cmp::Ordering;
use std::collections::{HashMap, HashSet};

use serde_json::Value;

use super::adjacency;
use super::expression::{Comparison, Expression, Relation};
use super::graph::{self, Nodes};
use super::interval::Interval;
use super::place::{Place, Quantity, Step};
use super::tree::Tree;
use crate::model::Input;
use crate::model::value::items;

#[derive(Clone, PartialEq, Debug)]
pub enum Fact {
    Compares(Comparison),
    /// The strings have only these characters.
    Alphabet(Place, Vec<char>),
    /// No string has the same character twice.
    DistinctLetters(Place),
    HasLetter(Place, char),
    NoOuterSpaces(Place),
    NoDoubleSpaces(Place),
    /// Only `"0"` itself starts with a zero.
    NoLeadingZero(Place),
    /// Each `(` has its `)`.
    Balanced(Place),
    OneOf(Place, Vec<Value>),
    /// Each string is one of these words, or spells a whole number of this range.
    WordOrInteger(Place, Vec<String>, Interval),
    Distinct(Distinct),
    /// The list is in this order. Its items are compared whole, or by one column.
    Sorted {
        list: Place,
        column: Option<usize>,
        order: Order,
    },
    /// Each column of the grid is in ascending order.
    SortedColumns(Place),
    /// Each value at `place` is also a value at `source`.
    Member {
        place: Place,
        source: Place,
    },
    /// The list or string has the items of `source`, in any order.
    Rearranges {
        place: Place,
        source: Place,
    },
    /// Its values ascend from left to right. They may repeat, unless they are also `Distinct`.
    SearchTree(Place),
    CompleteTree(Place),
    /// The rows are undirected edges that join all the nodes.
    Connected(Place, Nodes),
    /// The rows are directed edges that form no cycle.
    Acyclic(Place),
    /// `matrix[i][j] == matrix[j][i]`
    Symmetric(Place),
    /// Each `matrix[i][i]` has this value.
    Diagonal(Place, Value),
    /// An adjacency list in which each edge goes both ways.
    Undirected(Place),
    /// The string has a syntax that only these examples show. Any string counts as having it.
    Resembles(Place, Vec<String>),
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Order {
    Ascending,
    Descending,
    /// Ascending, and then rotated by any number of places.
    Rotated,
}

#[derive(Clone, PartialEq, Debug)]
pub struct Distinct {
    pub items: Place,
    /// The list in which no item repeats: the whole grid, for example, or each of its rows.
    pub within: Place,
    pub key: Key,
    /// How often an item may appear. It is 2 for "once or twice".
    pub most: usize,
}

/// The part of an item that must not repeat.
#[derive(Clone, PartialEq, Debug)]
pub enum Key {
    Whole,
    Columns(Vec<usize>),
    /// The first two columns, in either order.
    UndirectedEdge,
}

impl Key {
    pub fn of(&self, item: &Value) -> Value {
        match self {
            Key::Whole => item.clone(),
            Key::Columns(columns) => columns.iter().map(|&column| item[column].clone()).collect(),
            Key::UndirectedEdge => {
                let mut ends = vec![item[0].clone(), item[1].clone()];
                ends.sort_by(compare);
                ends.into()
            }
        }
    }
}

impl Fact {
    pub fn compares(
        left: impl Into<Expression>,
        relation: Relation,
        right: impl Into<Expression>,
    ) -> Fact {
        Fact::Compares(Comparison::new(left.into(), relation, right.into()))
    }

    pub fn between(low: Expression, middle: Expression, high: Expression) -> Vec<Fact> {
        vec![
            Fact::compares(low, Relation::AtMost, middle.clone()),
            Fact::compares(middle, Relation::AtMost, high),
        ]
    }

    pub fn within(quantity: Quantity, range: Interval) -> Vec<Fact> {
        Fact::between(range.low.into(), quantity.into(), range.high.into())
    }

    /// No two items of the list have the same key.
    pub fn distinct(list: Place, key: Key) -> Fact {
        Fact::Distinct(Distinct { items: list.each(), within: list, key, most: 1 })
    }

    pub fn comparison(&self) -> Option<&Comparison> {
        if let Fact::Compares(comparison) = self { Some(comparison) } else { None }
    }

    /// The parameters that it speaks of.
    pub fn parameters(&self) -> Vec<usize> {
        let places = match self {
            Fact::Compares(Comparison { left, right, .. }) => [left, right]
                .iter()
                .flat_map(|side| side.quantities())
                .map(|own| own.place)
                .collect(),
            Fact::Member { place, source } | Fact::Rearranges { place, source } => {
                vec![*place, *source]
            }
            Fact::Alphabet(place, _)
            | Fact::DistinctLetters(place)
            | Fact::HasLetter(place, _)
            | Fact::NoOuterSpaces(place)
            | Fact::NoDoubleSpaces(place)
            | Fact::NoLeadingZero(place)
            | Fact::Balanced(place)
            | Fact::WordOrInteger(place, ..)
            | Fact::OneOf(place, _)
            | Fact::Distinct(Distinct { items: place, .. })
            | Fact::Sorted { list: place, .. }
            | Fact::SortedColumns(place)
            | Fact::SearchTree(place)
            | Fact::CompleteTree(place)
            | Fact::Connected(place, _)
            | Fact::Symmetric(place)
            | Fact::Diagonal(place, _)
            | Fact::Undirected(place)
            | Fact::Resembles(place, _)
            | Fact::Acyclic(place) => vec![*place],
        };
        places.iter().map(|place| place.parameter).collect()
    }

    pub fn holds_in_all(&self, inputs: &[Input]) -> bool {
        inputs.iter().all(|input| self.holds(input))
    }

    pub fn holds(&self, input: &Input) -> bool {
        let texts = |place: &Place, test: &dyn Fn(&str) -> bool| {
            place.every(input, |_, value| value.as_str().is_some_and(test))
        };
        let lists = |place: &Place, test: &dyn Fn(&[Value]) -> bool| {
            place.every(input, |_, value| test(items(value)))
        };
        match self {
            Fact::Compares(comparison) => comparison.check(input, |_| false),
            Fact::Alphabet(place, letters) => {
                texts(place, &|text| text.chars().all(|letter| letters.contains(&letter)))
            }
            Fact::DistinctLetters(place) => texts(place, &|text| {
                let mut seen = HashSet::new();
                text.chars().all(|letter| seen.insert(letter))
            }),
            Fact::HasLetter(place, letter) => texts(place, &|text| text.contains(*letter)),
            Fact::NoOuterSpaces(place) => texts(place, &|text| text.trim_matches(' ') == text),
            Fact::NoDoubleSpaces(place) => texts(place, &|text| !text.contains("  ")),
            Fact::NoLeadingZero(place) => {
                texts(place, &|text| text == "0" || !text.starts_with('0'))
            }
            Fact::Balanced(place) => texts(place, &|text| {
                let depth_after = |depth: usize, letter| match letter {
                    '(' => Some(depth + 1),
                    ')' => depth.checked_sub(1),
                    _ => Some(depth),
                };
                text.chars().try_fold(0, depth_after) == Some(0)
            }),
            Fact::OneOf(place, choices) => place.every(input, |_, value| choices.contains(value)),
            Fact::WordOrInteger(place, words, range) => texts(place, &|text| {
                let is_in_range =
                    |number: i64| number.to_string() == text && range.contains(number as f64);
                words.iter().any(|word| word == text) || text.parse().is_ok_and(is_in_range)
            }),
            Fact::Distinct(distinct) => distinct.within.every(input, |list, _| {
                let mut counts = HashMap::new();
                distinct.items.beside(list).every(input, |_, item| {
                    let count = counts.entry(distinct.key.of(item)).or_insert(0);
                    *count += 1;
                    *count <= distinct.most
                })
            }),
            Fact::Sorted { list, column, order } => {
                lists(list, &|list| is_sorted(list, *column, *order))
            }
            Fact::SortedColumns(grid) => lists(grid, &|rows| {
                rows.is_sorted_by(|above, below| {
                    items(above).iter().zip(items(below)).all(|(a, b)| compare(a, b).is_le())
                })
            }),
            Fact::Member { place, source } => {
                let known = HashSet::<&Value>::from_iter(source.values(input));
                place.every(input, |_, value| known.contains(value))
            }
            Fact::Rearranges { place, source } => {
                place.get(input).map(sorted_parts) == source.get(input).map(sorted_parts)
            }
            Fact::SearchTree(place) => lists(place, &|levels| {
                Tree::from_levels(levels)
                    .values_in_order()
                    .is_sorted_by(|a, b| compare(a, b).is_le())
            }),
            Fact::CompleteTree(place) => lists(place, &|levels| !levels.contains(&Value::Null)),
            Fact::Connected(place, nodes) => {
                let count = nodes.count.value(&|quantity| quantity.value(input, *place));
                lists(place, &|edges| graph::is_connected(edges, count.unwrap_or(0.0) as usize))
            }
            Fact::Acyclic(place) => lists(place, &graph::is_acyclic),
            Fact::Symmetric(matrix) => matrix.each().each().every(input, |here, value| {
                let [Step::At(row), Step::At(column)] = *here.steps() else { return false };
                matrix.at(column as usize).at(row as usize).get(input) == Some(value)
            }),
            Fact::Diagonal(matrix, value) => lists(matrix, &|rows| {
                rows.iter().enumerate().all(|(at, row)| row.get(at).is_none_or(|it| it == value))
            }),
            Fact::Undirected(place) => lists(place, &adjacency::is_undirected),
            Fact::Resembles(..) => true,
        }
    }
}

/// The order of numbers, of strings, and of lists of them.
pub fn compare(left: &Value, right: &Value) -> Ordering {
    match (left, right) {
        (Value::String(left), Value::String(right)) => left.cmp(right),
        (Value::Array(left), Value::Array(right)) => {
            let mut orders = left.iter().zip(right).map(|(left, right)| compare(left, right));
            orders.find(|order| order.is_ne()).unwrap_or(left.len().cmp(&right.len()))
        }
        _ => left.as_f64().unwrap_or(0.0).total_cmp(&right.as_f64().unwrap_or(0.0)),
    }
}

pub fn compare_by(column: Option<usize>, left: &Value, right: &Value) -> Ordering {
    match column {
        Some(column) => compare(&left[column], &right[column]),
        None => compare(left, right),
    }
}

fn is_sorted(list: &[Value], column: Option<usize>, order: Order) -> bool {
    let mut steps = list.windows(2).map(|pair| compare_by(column, &pair[0], &pair[1]));
    match order {
        Order::Ascending => steps.all(Ordering::is_le),
        Order::Descending => steps.all(Ordering::is_ge),
        Order::Rotated => match steps.filter(|step| step.is_gt()).count() {
            0 => true,
            1 => compare_by(column, &list[list.len() - 1], &list[0]).is_le(),
            _ => false,
        },
    }
}

fn sorted_parts(value: &Value) -> Vec<Value> {
    let mut parts = match value {
        Value::String(text) => text.chars().map(|letter| u32::from(letter).into()).collect(),
        _ => items(value).to_vec(),
    };
    parts.sort_by(compare);
    parts
}
