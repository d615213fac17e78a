//! The order of a list's items, the letters of a string, and the form of a tree or a graph.

use std::collections::VecDeque;

use fastrand::Rng;
use serde_json::Value;

use super::arrangement::{Pattern, Spot};
use super::style::Style;
use crate::constraints::fact::{Fact, Order, compare, compare_by};
use crate::constraints::graph::ends;
use crate::constraints::place::{Place, Step};
use crate::constraints::tree::{Node, Tree};
use crate::model::value::items;
use crate::model::{Input, Shape};

/// `spot` is that of the whole string. Without one, the letters are random.
pub(super) fn text(
    rng: &mut Rng,
    style: &Style,
    facts: &[&Fact],
    here: Place,
    length: usize,
    spot: Option<Spot>,
) -> Option<String> {
    let mut alphabets = facts.iter().filter_map(|fact| match fact {
        Fact::Alphabet(place, letters) if place.includes(here) => Some(letters),
        _ => None,
    });
    let mut alphabet = alphabets.next()?.clone();
    for other in alphabets {
        alphabet.retain(|letter| other.contains(letter));
    }
    let letters = style.letters(&alphabet);
    let letter = |at: usize| {
        let spot = spot.map(|spot| Spot {
            position: spot.position + at as f64,
            is_exception: spot.is_exception && at + 1 == length,
        });
        style.pick(rng, &letters, letters.starts_with(&['0']), spot)
    };
    let mut text: Vec<char> = (0..length).map(letter).collect::<Option<_>>()?;
    match style.pattern().filter(|_| here.depth() == 0) {
        Some(Pattern::Ascending) => text.sort_unstable(),
        Some(Pattern::Descending) => text.sort_unstable_by(|left, right| right.cmp(left)),
        _ => {}
    }

    let not_a_space = letters.iter().chain(&alphabet).copied().find(|&letter| letter != ' ');
    for fact in facts.iter().filter(|_| length > 0) {
        match fact {
            Fact::DistinctLetters(place) if place.includes(here) => {
                text = alphabet[..alphabet.len().min(length.max(letters.len()))].to_vec();
                rng.shuffle(&mut text);
                text.truncate(length);
            }
            Fact::HasLetter(place, letter) if place.includes(here) && !text.contains(letter) => {
                *rng.choice(&mut text)? = *letter;
            }
            Fact::NoLeadingZero(place) if place.includes(here) && text.starts_with(&['0']) => {
                text[0] = *letters.iter().chain(&alphabet).find(|&&letter| letter != '0')?;
            }
            Fact::NoOuterSpaces(place) if place.includes(here) => {
                for end in [0, text.len().checked_sub(1)?] {
                    if text[end] == ' ' {
                        text[end] = not_a_space?;
                    }
                }
            }
            Fact::Balanced(place) if place.includes(here) => balance(&mut text),
            Fact::NoDoubleSpaces(place) if place.includes(here) => {
                for at in 1..text.len() {
                    if text[at - 1] == ' ' && text[at] == ' ' {
                        text[at] = not_a_space?;
                    }
                }
            }
            _ => {}
        }
    }
    Some(String::from_iter(text))
}

/// The text with other numbers of one or two digits. Its syntax stays as it is.
pub fn with_other_numbers(rng: &mut Rng, text: &str) -> String {
    let letters = Vec::from_iter(text.chars());
    let runs = letters.chunk_by(|left, right| left.is_ascii_digit() == right.is_ascii_digit());
    let changed = |run: &[char]| match run[0].is_ascii_digit() && rng.bool() {
        true => rng.u8(1..=20).to_string(),
        false => String::from_iter(run),
    };
    runs.map(changed).collect()
}

/// Turns each `)` that closes nothing, and then closes what is still open. One may be left over.
fn balance(text: &mut [char]) {
    let mut open = Vec::new();
    for (at, letter) in text.iter_mut().enumerate() {
        if *letter == '(' || *letter == ')' && open.pop().is_none() {
            *letter = '(';
            open.push(at);
        }
    }
    for &at in &open[open.len() / 2..] {
        text[at] = ')';
    }
}

/// The items in the order that the style prefers, or that the facts demand.
pub fn list(
    rng: &mut Rng,
    style: &Style,
    facts: &[&Fact],
    here: Place,
    shape: Shape,
    mut list: Vec<Value>,
) -> Vec<Value> {
    // The items of an inner list may be columns with different meanings, so they stay in place.
    match style.pattern() {
        Some(Pattern::Ascending) if here.depth() == 0 => list.sort_by(compare),
        Some(Pattern::Descending) if here.depth() == 0 => list.sort_by(|a, b| compare(b, a)),
        Some(Pattern::Dense) if here.depth() == 1 && list.len() >= 2 => list[..2].sort_by(compare),
        _ => {}
    }
    for fact in facts {
        match fact {
            // The first distinct values came from a narrower range than the later ones.
            Fact::Distinct(distinct)
                if distinct.items.parent() == here
                    && style.pattern().map_or(rng.bool(), |it| it == Pattern::Random) =>
            {
                rng.shuffle(&mut list);
            }
            Fact::Acyclic(place) if *place == here => direct_edges(rng, style, &mut list),
            _ => {}
        }
    }
    for fact in facts {
        match fact {
            Fact::Sorted { list: place, column, order } if place.includes(here) => {
                list.sort_by(|left, right| compare_by(*column, left, right));
                let turn = rng.usize(..=list.len());
                match order {
                    Order::Ascending => {}
                    Order::Descending => list.reverse(),
                    Order::Rotated => list.rotate_left(turn),
                }
            }
            Fact::SortedColumns(place) if *place == here => sort_columns(&mut list),
            _ => {}
        }
    }
    if shape == Shape::Tree { tree(rng, style, facts, here, list) } else { list }
}

/// Rows that were sorted are still sorted afterwards.
fn sort_columns(rows: &mut [Value]) {
    for column in 0..rows.iter().map(|row| items(row).len()).min().unwrap_or(0) {
        let mut values = Vec::from_iter(rows.iter_mut().map(|row| row[column].take()));
        values.sort_by(compare);
        for (row, value) in rows.iter_mut().zip(values) {
            row[column] = value;
        }
    }
}

/// Gives each node a rank, and turns each edge towards the higher rank, so that there is no cycle.
fn direct_edges(rng: &mut Rng, style: &Style, edges: &mut [Value]) {
    let mask = if style.has_ordered_edges { 0 } else { rng.i64(0..) };
    for edge in edges {
        let [from, to] = ends(edge);
        if from ^ mask > to ^ mask
            && let Some([from, to, ..]) = edge.as_array_mut().map(Vec::as_mut_slice)
        {
            std::mem::swap(from, to);
        }
    }
}

fn tree(
    rng: &mut Rng,
    style: &Style,
    facts: &[&Fact],
    here: Place,
    mut values: Vec<Value>,
) -> Vec<Value> {
    let is_complete = facts.contains(&&Fact::CompleteTree(here));
    let is_path = match style.pattern() {
        Some(pattern) => pattern == Pattern::Path,
        None => rng.u8(..8) == 0,
    };
    let handle = if style.pattern() == Some(Pattern::Broom) { values.len() / 2 } else { 0 };
    let mut tree = Tree { nodes: Vec::new() };
    // The places for a child that are still free, each as a parent and a side.
    let mut free = VecDeque::<(usize, usize)>::new();
    for (at, value) in values.iter().enumerate() {
        let place = match free.len() {
            0 => None,
            _ if is_complete => free.pop_front(),
            count if is_path || at < handle => free.swap_remove_back(count - 1 - rng.usize(..2)),
            count => free.swap_remove_back(rng.usize(..count)),
        };
        if at < handle && !is_complete {
            free.clear();
        }
        if let Some((parent, side)) = place {
            tree.nodes[parent].children[side] = Some(at);
        }
        tree.nodes.push(Node { value: value.clone(), children: [None; 2] });
        free.extend([(at, 0), (at, 1)]);
    }
    // Code that asks whether a tree is a search tree needs to see some.
    let is_search_tree = facts.contains(&&Fact::SearchTree(here));
    if is_search_tree || style.pattern().map_or(rng.u8(..8) == 0, |it| it == Pattern::Ascending) {
        values.sort_by(compare);
        for (at, value) in tree.in_order().into_iter().zip(values) {
            tree.nodes[at].value = value;
        }
    }
    tree.to_levels(Some)
}

/// Edges that join `count` nodes: each node is joined to an earlier one.
pub fn spanning_tree(rng: &mut Rng, style: &Style, first: i64, count: usize) -> Vec<[i64; 2]> {
    let mut nodes = Vec::from_iter((first..).take(count));
    if !style.has_ordered_edges {
        rng.shuffle(&mut nodes);
    }
    let edge_to = |at: usize| {
        let parent = match style.pattern() {
            Some(Pattern::Path) => at - 1,
            Some(Pattern::Broom) => rng.usize((at - 1).min(count / 2)..at),
            Some(Pattern::Equal(..)) => 0,
            _ => rng.usize(..at),
        };
        if style.has_ordered_edges || rng.bool() {
            [nodes[parent], nodes[at]]
        } else {
            [nodes[at], nodes[parent]]
        }
    };
    let mut edges = Vec::from_iter((1..count).map(edge_to));
    rng.shuffle(&mut edges);
    edges
}

/// One of the values at a place.
pub fn any_value(rng: &mut Rng, place: Place, input: &Input) -> Option<Value> {
    let mut value = input.0.get(place.parameter)?;
    for step in place.steps() {
        let list = items(value);
        value = match step {
            Step::At(index) => list.get(*index as usize)?,
            Step::Last => list.last()?,
            Step::Each => list[rng.choice(0..list.len())?..].iter().find(|item| !item.is_null())?,
        };
    }
    Some(value.clone())
}

pub fn shuffled(rng: &mut Rng, value: &Value) -> Value {
    if let Value::String(text) = value {
        let mut letters = Vec::from_iter(text.chars());
        rng.shuffle(&mut letters);
        return String::from_iter(letters).into();
    }
    let mut list = items(value).to_vec();
    rng.shuffle(&mut list);
    list.into()
}
