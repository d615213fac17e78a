//! What the names in a statement stand for: `nums`, `a_i` from `edges[i] = [a_i, b_i]`, and `n`.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::statement::{Statement, regex};
use super::tokens::Token;
use crate::constraints::expression::Expression;
use crate::constraints::place::{Place, Quantity, Step, item_shape};
use crate::model::Shape;
use crate::problem::Signature;
use crate::text::normalise_name;

pub struct Names<'a> {
    signature: Signature<'a>,
    pub shapes: &'a [Shape],
    /// The statement's names for the parameters, which the file may have changed, and for columns.
    places: Vec<(String, Place)>,
    numbers: Vec<(String, Expression)>,
    /// The parameter that was named last. It decides where two lists have a column of one name.
    pub topic: usize,
}

impl<'a> Names<'a> {
    pub fn new(signature: &Signature<'a>, shapes: &'a [Shape], statement: &Statement) -> Self {
        static ARGUMENT: LazyLock<Regex> = LazyLock::new(|| regex(r"(\w+) ?="));
        let mut names = Names {
            signature: *signature,
            shapes,
            places: Vec::new(),
            numbers: Vec::new(),
            topic: 0,
        };
        let arguments =
            ARGUMENT.captures_iter(&statement.example).map(|found| normalise_name(&found[1]));
        let arguments = Vec::from_iter(arguments);
        if arguments.len() == shapes.len() {
            names.places.extend(arguments.into_iter().zip((0..).map(Place::of)));
        }
        names.define_columns(&statement.prose);
        names.define_columns(&statement.lines.join(" "));
        names
    }

    fn define_columns(&mut self, text: &str) {
        static ROW: LazyLock<Regex> = LazyLock::new(|| {
            regex(r"(\w+)(\[[a-z]\])? *(?:==?|is|as|为|是) *[\[(]([A-Za-z][\w{}, ]*)[\])]")
        });
        for found in ROW.captures_iter(text) {
            let Some(list) = self.parameter(&found[1]) else { continue };
            let row = if found.get(2).is_some() { list.each() } else { list };
            if row.shape(self.shapes).and_then(item_shape).is_some() {
                let columns =
                    found[3].split(',').map(|name| normalise_name(&name.replace(['{', '}'], "")));
                self.places
                    .extend(columns.enumerate().map(|(column, name)| (name, row.at(column))));
            }
        }
    }

    /// Gives a meaning to `m` and `n` from "an m x n grid" or "of length n", if no line has.
    pub fn define_sizes(&mut self, prose: &str) {
        static LENGTH: LazyLock<Regex> = LazyLock::new(|| {
            regex(
                r"(?:lengths?|sizes?|长度为|大小为)(?: of)? ?([mn])\b(?: and ([mn])\b)?|\b([mn]) (?:\w+ )?(?:integers|strings|elements|numbers|nodes)",
            )
        });
        if let Some((grid, rows, columns)) = self.grid_size(prose) {
            self.define_length(rows, grid);
            self.define_length(columns, grid.at(0));
        }
        let lists = (0..self.shapes.len()).map(Place::of);
        let lists = Vec::from_iter(
            lists.filter(|&list| Quantity::at(list, self.shapes).is_some_and(Quantity::is_length)),
        );
        let Some(found) = LENGTH.captures(prose) else { return };
        for (name, list) in found.iter().skip(1).flatten().zip(lists) {
            self.define_length(name.as_str(), list);
        }
    }

    /// The first grid, and the names that the prose gives to its numbers of rows and columns.
    pub fn grid_size<'p>(&self, prose: &'p str) -> Option<(Place, &'p str, &'p str)> {
        static GRID: LazyLock<Regex> =
            LazyLock::new(|| regex(r"\b([a-z]|rows?) [x×*] ([a-z]|cols?)\b"));
        let has_rows = |place: &Place| {
            Quantity::at(place.each(), self.shapes).is_some_and(Quantity::is_length)
        };
        let grid = (0..self.shapes.len()).map(Place::of).find(has_rows)?;
        let (_, [rows, columns]) = GRID.captures(prose)?.extract();
        Some((grid, rows, columns))
    }

    fn define_length(&mut self, name: &str, list: Place) {
        if let Some(length) = Quantity::at(list, self.shapes) {
            self.define(name, length.into());
        }
    }

    /// The first definition of a name holds.
    pub fn define(&mut self, name: &str, meaning: Expression) {
        if !self.is_known(name) {
            self.numbers.push((normalise_name(name), meaning));
        }
    }

    pub fn is_known(&self, name: &str) -> bool {
        self.number(name).is_some() || self.place(name).is_some()
    }

    pub fn parameter(&self, name: &str) -> Option<Place> {
        let key = normalise_name(name);
        let own = self.places.iter().find(|(known, place)| *known == key && place.depth() == 0);
        own.map(|(_, place)| *place).or_else(|| self.signature.parameter_named(name).map(Place::of))
    }

    pub fn place(&self, name: &str) -> Option<Place> {
        let key = normalise_name(name);
        let column = |is_named: &dyn Fn(&str) -> bool| {
            let columns = self.places.iter().filter(|(known, _)| is_named(known));
            columns.map(|(_, place)| *place).min_by_key(|column| column.parameter != self.topic)
        };
        // `u_i` is also `u_j`, and `nums_i` is `nums[i]`.
        let with_another_index = || {
            let stem = key.strip_suffix(['i', 'j'])?;
            column(&|known| known.strip_suffix(['i', 'j']) == Some(stem)).or_else(|| {
                let list = self.parameter(stem)?;
                item_shape(list.shape(self.shapes)?).map(|_| list.each())
            })
        };
        self.parameter(name).or_else(|| column(&|known| known == key)).or_else(with_another_index)
    }

    /// The meaning of a name such as `n`, whether it is a parameter or was defined.
    pub fn number(&self, name: &str) -> Option<Expression> {
        let key = normalise_name(name);
        let defined = self.numbers.iter().find(|(known, _)| *known == key);
        defined.map(|(_, meaning)| meaning.clone()).or_else(|| {
            let quantity = Quantity::at(self.parameter(name)?, self.shapes)?;
            quantity.is_scalar().then(|| quantity.into())
        })
    }

    /// The trees and linked lists.
    pub fn node_lists(&self) -> Vec<Place> {
        let all = Place::all(self.shapes).into_iter();
        all.filter(|(_, shape)| matches!(shape, Shape::Tree | Shape::Linked))
            .map(|(place, _)| place)
            .collect()
    }

    /// The tokens with `Node.val` spelled out, as in `root1[i], root2[i]`. `root.val` is `root[i]`.
    pub fn with_node_values(&self, mut tokens: Vec<Token>) -> Vec<Token> {
        let lists = self.node_lists();
        let spelled_out = |three: &[Token]| {
            let [node @ Token::Word(name), Token::Sign('.'), field] = three else { return None };
            let is_meant = |list: &&Place| {
                self.parameter(name) == Some(**list) || node.is_any("node treenode listnode")
            };
            let values = lists.iter().filter(is_meant).map(|list| self.describe(list.each()));
            let values = Vec::from_iter(values).join(", ");
            (field.is_any("val value") && !values.is_empty()).then_some(values)
        };
        let found =
            tokens.windows(3).enumerate().find_map(|(at, three)| Some((at, spelled_out(three)?)));
        if let Some((at, values)) = found {
            tokens.splice(at..at + 3, super::tokens::tokens(&values));
        }
        tokens
    }

    pub fn describe(&self, place: Place) -> String {
        let mut text = self.signature.parameters[place.parameter].names[0].to_owned();
        for (step, letter) in place.steps().iter().zip(['i', 'j', 'k']) {
            text += &match step {
                Step::Each => format!("[{letter}]"),
                Step::At(index) => format!("[{index}]"),
                Step::Last => "[-1]".to_owned(),
            };
        }
        text
    }
}
