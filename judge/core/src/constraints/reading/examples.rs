//! What the examples decide: the shapes that the file does not give, whether a reading is right, and
//! whatever the lines leave open.

use serde_json::Value;

use super::{Context, Guess};
use crate::constraints::Rule;
use crate::constraints::expression::Relation;
use crate::constraints::fact::{Fact, Key};
use crate::constraints::interval::Interval;
use crate::constraints::place::{MAX_DEPTH, Measure, Place, Quantity, Step, is_text};
use crate::constraints::ranges::Ranges;
use crate::model::value::items;
use crate::model::{Input, Shape};
use crate::problem::{Role, Signature};

/// A row of at most this many numbers can have columns with different meanings.
const MAX_COLUMNS: usize = 6;
/// The range of what is neither limited by a line nor shown by an example.
const DEFAULT_RANGE: Interval = Interval::new(1.0, 8.0);

/// The shape of each parameter. It stays `Json` if no input of it can be made.
pub fn shapes(signature: &Signature, examples: &[Input]) -> Vec<Shape> {
    let shape_of = |(at, shape): (usize, Shape)| {
        let values = Vec::from_iter(examples.iter().filter_map(|example| example.0.get(at)));
        let name = signature.parameters[at].names[0];
        match completed(shape, &values, 0) {
            // These depend on another value, or have a notation that cannot be generated yet.
            _ if signature.parameters[at].role != Role::Argument => Shape::Json,
            _ if matches!(shape.leaf(), Shape::Node(_)) => Shape::Json,
            Shape::List(Shape::Long) if shape == Shape::Json && name.starts_with("root") => {
                Shape::Tree
            }
            Shape::List(Shape::Long) if shape == Shape::Json && name.starts_with("head") => {
                Shape::Linked
            }
            completed => completed,
        }
    };
    signature.shapes().into_iter().enumerate().map(shape_of).collect()
}

fn completed(shape: Shape, values: &[&Value], depth: usize) -> Shape {
    let all = |test: fn(&Value) -> bool| values.iter().all(|value| test(value));
    let inner = Vec::from_iter(values.iter().flat_map(|value| items(value)));
    match shape {
        Shape::List(_) | Shape::Tree | Shape::Linked if depth == MAX_DEPTH => Shape::Json,
        Shape::List(item) => Shape::list_of(completed(*item, &inner, depth + 1)),
        Shape::Number | Shape::Json if all(Value::is_i64) => Shape::Long,
        Shape::Number | Shape::Json if all(Value::is_number) => Shape::Double,
        Shape::Json if all(Value::is_string) => Shape::Text,
        Shape::Json if all(Value::is_boolean) => Shape::Bool,
        Shape::Json if all(Value::is_array) => {
            let has_gaps = inner.iter().any(|item| item.is_null());
            let is_tree = has_gaps && inner.iter().all(|item| item.is_null() || item.is_i64());
            completed(if is_tree { Shape::Tree } else { Shape::List(&Shape::Json) }, values, depth)
        }
        _ => shape,
    }
}

/// A reading is wrong if an example breaks it, or if it speaks of a column that no example has.
pub fn agree(fact: &Fact, examples: &[Input]) -> bool {
    let occurs =
        |place: Place| examples.iter().any(|example| place.values(example).next().is_some());
    let mut places = fact.comparison().into_iter().flat_map(|it| &it.quantities).map(|it| it.place);
    fact.holds_in_all(examples)
        && places.all(|place| occurs(place) || !occurs(place.parent().each()))
}

/// Limits all that the rules leave open to what the examples show.
pub fn fill_gaps(context: &Context, rules: &[Rule]) -> Vec<Guess> {
    let facts = Vec::from_iter(rules.iter().map(|rule| &rule.fact));
    let comparisons = Vec::from_iter(facts.iter().filter_map(|fact| fact.comparison()).cloned());
    let mut ranges = Ranges::unlimited(context.shapes, &comparisons);
    ranges.propagate(&comparisons);
    let gaps = Gaps { context, facts, ranges };

    let mut guesses = Vec::new();
    for (place, shape) in Place::all(context.shapes) {
        if gaps.is_chosen(place) {
            continue;
        }
        guesses.extend(gaps.columns(place).into_iter().filter_map(|column| gaps.bounds(column)));
        guesses.extend(gaps.equal_rows(place, shape));
        if is_text(shape) {
            guesses.extend(gaps.alphabet(place));
        }
    }
    guesses.extend(gaps.facts.iter().filter_map(|fact| gaps.room_for_distinct(fact)));
    guesses
}

/// Random characters are hardly ever a "valid" formula such as `3[a]`, but an example with other numbers is.
pub fn syntax(context: &Context) -> Vec<Fact> {
    let is_formula = |text: &&str| {
        text.contains(|letter: char| letter.is_ascii_digit())
            && text.contains(|letter: char| !letter.is_ascii_digit())
    };
    let fact = |place: Place| {
        let texts = context.examples.iter().filter_map(|example| place.get(example)?.as_str());
        let formulas = Vec::from_iter(texts.filter(is_formula).map(String::from));
        (!formulas.is_empty()).then_some(Fact::Resembles(place, formulas))
    };
    (0..context.shapes.len()).map(Place::of).filter_map(fact).collect()
}

struct Gaps<'a> {
    context: &'a Context<'a>,
    facts: Vec<&'a Fact>,
    ranges: Ranges,
}

impl Gaps<'_> {
    fn shown(&self, place: Place) -> impl Iterator<Item = &Value> {
        self.context.examples.iter().flat_map(move |example| place.values(example))
    }

    fn shown_range(&self, quantity: Quantity) -> Interval {
        Interval::around(
            self.shown(quantity.place).filter_map(|value| quantity.measure.take(value)),
        )
    }

    /// Its values come from a list of choices, or from another argument.
    fn is_chosen(&self, place: Place) -> bool {
        self.facts.iter().any(|fact| match fact {
            Fact::OneOf(chosen, _)
            | Fact::WordOrInteger(chosen, ..)
            | Fact::Member { place: chosen, .. } => *chosen == place,
            Fact::Rearranges { place: chosen, .. } => chosen.parameter == place.parameter,
            _ => false,
        })
    }

    /// The columns of `edges[i][j]`, if a line speaks of one, or else only the place itself.
    fn columns(&self, place: Place) -> Vec<Place> {
        let is_column = |other: Place| {
            place.includes(other) && matches!(other.steps().last(), Some(Step::At(_)))
        };
        let is_split =
            self.ranges.iter().any(|(it, _)| it.measure == Measure::Value && is_column(it.place));
        let row = Quantity { place: place.parent(), measure: Measure::Length, is_sum: false };
        let (stated, shown) = (self.ranges.of(row), self.shown_range(row));
        let width = if stated.high.is_finite() { stated } else { shown };
        if is_split && width.is_point() && width.low <= MAX_COLUMNS as f64 {
            (0..width.low as usize).map(|column| place.parent().at(column)).collect()
        } else {
            vec![place]
        }
    }

    fn bounds(&self, place: Place) -> Option<Guess> {
        let quantity = Quantity::at(place, self.context.shapes)?;
        if place.shape(self.context.shapes) == Some(Shape::Char) {
            return None;
        }
        let stated = self.ranges.of(quantity);
        if stated == Interval::ANY
            && let Some(facts) = self.like_first_row(quantity).or_else(|| self.nodes(quantity))
        {
            return Some(Guess { facts, note: None });
        }
        let shown = Some(self.shown_range(quantity))
            .filter(|shown| !shown.is_empty())
            .unwrap_or(DEFAULT_RANGE);
        let mut facts = Vec::new();
        if stated.low.is_infinite() {
            let is_limited_above = quantity.is_length() && stated.high.is_finite();
            let low = if is_limited_above { shown.low.min(1.0) } else { shown.low };
            facts.push(Fact::compares(low.min(stated.high), Relation::AtMost, quantity));
        }
        if stated.high.is_infinite() {
            facts.push(Fact::compares(quantity, Relation::AtMost, shown.high.max(stated.low)));
        }
        let what = if quantity.is_length() { "length" } else { "range" };
        let name = self.context.names.describe(place);
        // That a row has 2 items, or a letter is 1 long, needs no note.
        let is_fixed =
            quantity.is_length() && shown.is_point() && (place.depth() > 0 || shown.low == 1.0);
        let is_worth_a_note = !is_fixed && (stated.high.is_infinite() || !quantity.is_length());
        let note =
            is_worth_a_note.then(|| format!("the {what} of {name} was taken from the examples"));
        (!facts.is_empty()).then_some(Guess { facts, note })
    }

    /// A line about `grid[0].length` means every row.
    fn like_first_row(&self, row: Quantity) -> Option<Vec<Fact>> {
        let first = Quantity { place: row.place.parent().at(0), ..row };
        let stated = self.ranges.of(first);
        let is_stated =
            row.is_length() && row.place.depth() == 1 && (stated.high - stated.low).is_finite();
        let alike = Fact::compares(row, Relation::Equal, first);
        (is_stated && alike.holds_in_all(self.context.examples)).then(|| vec![alike])
    }

    /// Numbers that are between 1 and `n` in the examples, or 0 and `n - 1`, are probably nodes.
    fn nodes(&self, item: Quantity) -> Option<Vec<Fact>> {
        let count =
            self.context.names.number("n").filter(|_| !item.is_length() && item.is_repeated())?;
        let from = |first: f64| {
            Some(Fact::between(first.into(), item.into(), count.clone().plus(first - 1.0)?))
        };
        let is_shown =
            |facts: &Vec<Fact>| facts.iter().all(|fact| fact.holds_in_all(self.context.examples));
        [1.0, 0.0].into_iter().filter_map(from).find(is_shown)
    }

    /// Rows that have one length in each example are a grid, whatever their length may be.
    fn equal_rows(&self, place: Place, shape: Shape) -> Option<Guess> {
        let name = self.context.names.describe(place.cut(0)).to_lowercase();
        let is_grid = ["grid", "board", "mat"].iter().any(|word| name.contains(word))
            || ["same length", "equal length", "长度相同"]
                .iter()
                .any(|words| self.context.prose.contains(words));
        let can_be_row = matches!(shape, Shape::List(_)) || shape == Shape::Text && is_grid;
        let row = Quantity::at(place, self.context.shapes)
            .filter(|_| can_be_row && place.depth() == 1)?;
        let alike =
            Fact::compares(row, Relation::Equal, Quantity { place: place.parent().at(0), ..row });
        let is_needed =
            !self.ranges.of(row).is_point() && alike.holds_in_all(self.context.examples);
        is_needed.then(|| Guess { facts: vec![alike], note: None })
    }

    fn alphabet(&self, place: Place) -> Option<Guess> {
        if self.facts.iter().any(|fact| matches!(fact, Fact::Alphabet(known, _) if *known == place))
        {
            return None;
        }
        let texts = self.shown(place).filter_map(Value::as_str);
        let mut letters = Vec::from_iter(texts.flat_map(str::chars).filter(char::is_ascii));
        letters.sort_unstable();
        letters.dedup();
        if letters.is_empty() {
            letters = vec!['a', 'b', 'c'];
        }
        let name = self.context.names.describe(place);
        let note = format!("the characters of {name} were taken from the examples");
        Some(Guess { facts: vec![Fact::Alphabet(place, letters)], note: Some(note) })
    }

    /// A list of distinct items is no longer than the number of possible items.
    fn room_for_distinct(&self, fact: &Fact) -> Option<Guess> {
        let shapes = self.context.shapes;
        let (list, room) = match fact {
            Fact::Distinct(it) if it.key == Key::Whole && it.items == it.within.each() => {
                let item = Quantity::at(it.items, shapes).filter(|item| !item.is_length())?;
                let range = self.ranges.of(item);
                (it.within, (range.high - range.low + 1.0) * it.most as f64)
            }
            Fact::DistinctLetters(place) => self.facts.iter().find_map(|fact| match fact {
                Fact::Alphabet(known, letters) if known == place => {
                    Some((*place, letters.len() as f64))
                }
                _ => None,
            })?,
            _ => return None,
        };
        let limit = Fact::compares(Quantity::at(list, shapes)?, Relation::AtMost, room);
        (room.is_finite() && limit.holds_in_all(self.context.examples))
            .then(|| Guess { facts: vec![limit], note: None })
    }
}
