//! The weighted word ladder: 127, with a price for each letter that a step writes.

pub mod inputs;
mod pitfalls;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use super::ladder::LENGTH_LESSON;
use crate::model::value::ints;
use crate::model::{AnswerKind, Graph, Input, Shape, input};
use crate::problem::{
    Collection, Lesson, Listing, Malformed, Order, Parameter, Problem, Rules, Signature, require,
};

pub static WEIGHTED_LADDER: Problem = Problem::of_search(
    "weighted",
    "Weighted Word Ladder",
    &Listing::new("weighted-word-ladder", "带权单词接龙", 80),
    Signature::new(
        "min_cost",
        &[
            Parameter::new(&["beginWord"], Shape::Text),
            Parameter::new(&["endWord"], Shape::Text),
            Parameter::new(&["wordList"], Shape::TEXTS),
            Parameter::new(&["cost"], Shape::INTS).stored_as(Collection::Array),
        ],
        Shape::Int,
    ),
    &LESSON,
);

static LESSON: Lesson = Lesson {
    answer_kind: AnswerKind::Count { of_length: |cost| cost, none: -1 },
    rules: &Weighted,
    pitfalls: pitfalls::ALL,
};

pub const LETTERS: usize = 26;
pub const MAX_PRICE: i64 = 10_000;

struct Weighted;

impl Rules for Weighted {
    fn validate(&self, input: &Input) -> Result<(), Malformed> {
        LENGTH_LESSON.rules.validate(input)?;
        let (prices, most) =
            (prices(input), i64::from(i32::MAX) / (input.first_list_size() as i64 + 1));
        require(prices.len() == LETTERS, &[3], || {
            format!("it needs {LETTERS} prices, for a to z, and has {}", prices.len())
        })?;
        prices.iter().enumerate().try_for_each(|(letter, &price)| {
            require(price >= 0, &[3, letter], || "a price is not negative".into())?;
            require(price <= most, &[3, letter], || "every total has to fit an i32".into())
        })
    }

    fn beyond(&self, input: &Input) -> Option<String> {
        // The limits on the words are those of 127, except that the ends may be equal.
        let words = input![input.text(0), "", input.texts(2)];
        let stray = prices(input).into_iter().find(|price| !(1..=MAX_PRICE).contains(price));
        let stray = stray.map(|price| format!("a price of {price}, not 1 to 10,000"));
        stray.or_else(|| LENGTH_LESSON.rules.beyond(&words))
    }

    fn graph<'a>(&self, input: &'a Input) -> Graph<'a> {
        let (graph, prices) = (LENGTH_LESSON.rules.graph(input), prices(input));
        let words = graph.labels(&Vec::from_iter(0..graph.states));
        let price = move |from: usize, to: usize| {
            let written = words[to].bytes().zip(words[from].bytes()).find(|(new, old)| new != old);
            written.map_or(0, |(letter, _)| prices[usize::from(letter - b'a')] as usize)
        };
        Graph { price: Some(Rc::new(price)), ..graph }
    }

    fn orders(&self) -> &[Order] {
        LENGTH_LESSON.rules.orders()
    }
}

fn prices(input: &Input) -> Vec<i64> {
    ints(&input.0[3])
}
