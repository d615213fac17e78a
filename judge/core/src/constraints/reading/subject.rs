//! The words before the verb of a sentence, as in "All the values of nums".

use super::Context;
use super::comparison::{Parser, Path};
use super::tokens::Token;
use crate::constraints::expression::Expression;
use crate::constraints::place::{Measure, Place, Quantity, is_number, is_text, item_shape};
use crate::model::Shape;
use crate::model::value::items;

/// Words that change nothing.
const FILLERS: &str = "the all also each every both a an and given input two of in from represented by formed \
    array arrays list lists linked linked-list binary tree trees bst graph matrix grid directed undirected , ( ) [ ]";
const NOUNS: &str = "value values element elements integer integers number numbers item items entries \
    string strings word words token tokens character characters letter letters digits parentheses pair pairs edge edges \
    point points node nodes row rows column columns length size sum total frequency";

pub struct Subject<'a> {
    paths: Vec<Path>,
    /// Lengths, and names such as `n`.
    numbers: Vec<Expression>,
    words: Vec<&'a Token>,
    context: &'a Context<'a>,
}

impl<'a> Subject<'a> {
    pub fn read(tokens: &'a [Token], context: &'a Context<'a>) -> Option<Self> {
        let mut subject =
            Subject { paths: Vec::new(), numbers: Vec::new(), words: Vec::new(), context };
        let mut parser = Parser::new(tokens, &context.names);
        while let [token, later @ ..] = parser.rest {
            // In "the words in s", `words` is no parameter.
            let is_noun =
                token.is_any(NOUNS) && later.first().is_some_and(|next| next.is_any("of in"));
            if is_noun {
                subject.words.extend(parser.next());
            } else if let Some(length) =
                parser.attempt(|parser| parser.quantity().filter(|it| it.is_length()))
            {
                subject.numbers.push(length.into());
            } else if let Some(path) = parser.attempt(Parser::path) {
                subject.paths.push(path);
            } else if let Token::Word(name) = token
                && let Some(number) = context.names.number(name)
            {
                subject.numbers.push(number);
                parser.next();
            } else {
                subject.words.push(parser.take(NOUNS).or_else(|| parser.take(FILLERS))?);
            }
        }
        Some(subject)
    }

    pub fn says(&self, words: &str) -> bool {
        self.words.iter().any(|word| word.is_any(words))
    }

    pub fn is_letter(&self) -> bool {
        self.paths.iter().any(|path| path.is_letter)
            || self.says("character characters letter letters digits")
    }

    /// The places that it names. If it names none, they are the parameters that it can mean.
    pub fn places(&self, can_mean: impl Fn(Shape) -> bool) -> Option<Vec<Place>> {
        let shapes = self.context.shapes;
        let places = if !self.paths.is_empty() {
            self.paths.iter().map(|path| path.place).collect()
        } else if self.says("node nodes tree trees bst linked")
            && !self.context.names.node_lists().is_empty()
        {
            self.context.names.node_lists()
        } else {
            let all =
                Vec::from_iter((0..shapes.len()).filter(|&at| can_mean(shapes[at])).map(Place::of));
            if all.len() > 1 && !self.says("all both each every") { Vec::new() } else { all }
        };
        (self.numbers.is_empty() && !places.is_empty()).then_some(places)
    }

    pub fn lists(&self) -> Option<Vec<Place>> {
        self.places(|shape| item_shape(shape).is_some())
    }

    /// The strings or characters that it names, or that are inside what it names.
    pub fn texts(&self) -> Option<Vec<Place>> {
        self.leaves(is_text)
    }

    pub fn leaves(&self, is_wanted: fn(Shape) -> bool) -> Option<Vec<Place>> {
        if self.says("length size sum total frequency") {
            return None;
        }
        let shapes = self.context.shapes;
        let places = self
            .places(|shape| is_wanted(shape.leaf()))?
            .into_iter()
            .map(|place| place.leaves(shapes));
        places.map(|leaf| is_wanted(leaf.shape(shapes)?).then_some(leaf)).collect()
    }

    fn has_uneven_rows(&self, list: Place) -> bool {
        let mut lists = self.context.examples.iter().filter_map(|example| list.get(example));
        lists.any(|rows| {
            items(rows).windows(2).any(|two| items(&two[0]).len() != items(&two[1]).len())
        })
    }

    /// The numbers that it speaks of: lengths, a sum, or values.
    pub fn numbers(&self) -> Option<Vec<Expression>> {
        let shapes = self.context.shapes;
        if self.paths.is_empty() && !self.numbers.is_empty() {
            let summed = |number: &Expression| match number {
                _ if !self.says("sum total") => Some(number.clone()),
                Expression::Quantity(length) if length.is_repeated() => {
                    Some(Quantity { is_sum: true, ..*length }.into())
                }
                _ => None,
            };
            return self.numbers.iter().map(summed).collect();
        }
        let is_count =
            self.says("number") && self.says("nodes edges elements strings pairs points");
        let is_sum = self.says("sum total") && !is_count;
        if self.says("frequency row rows column columns word words token tokens digits") {
            return None;
        }
        let quantity = |place: Place| {
            let shape = place.shape(shapes)?;
            if is_count && self.says("edges") && self.has_uneven_rows(place) {
                // An adjacency list has an item for each directed edge.
                let row = Quantity::at(place.each(), shapes)?;
                let is_directed = !self.context.prose.contains("undirected");
                return is_directed.then(|| Quantity { is_sum: true, ..row }.into());
            }
            let is_of_nodes = matches!(shape, Shape::Tree | Shape::Linked);
            let quantity = if is_count && (self.says("nodes") != is_of_nodes || self.says("graph"))
            {
                None
            } else if is_count || self.says("length size") {
                Quantity::at(place, shapes)
                    .filter(|it| it.is_length() && (!is_sum || place.is_repeated()))
            } else {
                Quantity::at(place.leaves(shapes), shapes).filter(|it| it.measure == Measure::Value)
            };
            Some(Quantity { is_sum, ..quantity? }.into())
        };
        self.places(|shape| !is_number(shape))?.into_iter().map(quantity).collect()
    }
}
