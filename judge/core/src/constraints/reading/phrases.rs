//! The table of what a sentence can say after its verb.

use super::comparison::Parser;
use super::names::Names;
use super::tokens::Token;
use crate::constraints::expression::Expression;
use crate::constraints::place::{Place, Quantity};

/// Words that may stand anywhere, and change nothing.
const FILLERS: &str = "a an the is are be will to of in and , all any only also both either each that always \
    guaranteed valid given contain contains have has appear appears order array list sequence string strings \
    integer integers number numbers value values element elements pairwise mutually inclusive \
    range with by their directed undirected graph ( )";

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Meaning {
    Between,
    AtMost,
    AtLeast,
    Less,
    Greater,
    Equal,
    Even,
    Odd,
    Multiple,
    Positive,
    NotNegative,
    NotZero,
    NotEmpty,
    SameLength,
    Distinct,
    AtMostTwice,
    Sorted,
    SortKey,
    Strictly,
    Descending,
    Rotated,
    Permutation,
    Rearranges,
    Member,
    InTree,
    SearchTree,
    CompleteTree,
    Tree,
    Connected,
    Acyclic,
    DistinctEdges,
    NoLoops,
    NoOuterSpaces,
    NoDoubleSpaces,
    NoLeadingZero,
    Balanced,
    /// It allows more, and so needs no fact.
    Permission,
}

/// In a pattern, `#` is an expression, `@` is a list or a string, `$` is a column, and `|` separates the choices for
/// one word. The first pattern that fits is taken.
const PHRASES: &[(&str, Meaning)] = &[
    ("may self-loops|duplicates|cycles", Meaning::Permission),
    ("may leading zeros|zeroes", Meaning::Permission),
    ("no|not|without leading zero|zeros|zeroes|0", Meaning::NoLeadingZero),
    ("may multiple|duplicate|repeated edges", Meaning::Permission),
    ("no|not self-loops|self-loop|self-edges", Meaning::NoLoops),
    ("no|not self loops|edges", Meaning::NoLoops),
    (
        "no|not repeated|duplicate|multiple|parallel edges|roads|connections|flights between two|pair nodes|cities|vertices",
        Meaning::DistinctEdges,
    ),
    (
        "no|not repeated|duplicate|multiple|parallel edges|roads|connections|flights",
        Meaning::DistinctEdges,
    ),
    ("or|nor repeated|duplicate|multiple|parallel edges", Meaning::DistinctEdges),
    ("at most one edge|road between two|pair nodes|cities|vertices", Meaning::DistinctEdges),
    ("at least one path between two|pair nodes|cities|vertices", Meaning::Connected),
    ("connected", Meaning::Connected),
    ("no|not cycle|cycles", Meaning::Acyclic),
    ("acyclic|dag", Meaning::Acyclic),
    ("binary search tree|trees", Meaning::SearchTree),
    ("bst", Meaning::SearchTree),
    ("complete binary tree", Meaning::CompleteTree),
    ("complete", Meaning::CompleteTree),
    ("exist|exists tree|bst", Meaning::InTree),
    ("tree", Meaning::Tree),
    ("no|not leading or|nor trailing spaces|space", Meaning::NoOuterSpaces),
    ("no|not leading trailing spaces|space", Meaning::NoOuterSpaces),
    ("no|not two consecutive spaces", Meaning::NoDoubleSpaces),
    ("no|not consecutive spaces", Meaning::NoDoubleSpaces),
    ("separated single|one space|spaces", Meaning::NoDoubleSpaces),
    ("separated exactly one space", Meaning::NoDoubleSpaces),
    ("valid|balanced parentheses", Meaning::Balanced),
    ("balanced|vps", Meaning::Balanced),
    ("unique|distinct|different", Meaning::Distinct),
    ("no|not duplicate|duplicates|repeated", Meaning::Distinct),
    ("once or twice", Meaning::AtMostTwice),
    ("at most twice", Meaning::AtMostTwice),
    ("sorted|ascending|increasing|non-decreasing|nondecreasing", Meaning::Sorted),
    ("descending|decreasing|non-increasing|nonincreasing", Meaning::Descending),
    ("by $", Meaning::SortKey),
    ("strictly", Meaning::Strictly),
    ("rotated between 1 n times", Meaning::Rotated),
    ("rotated at some|unknown pivot", Meaning::Rotated),
    ("possibly rotated", Meaning::Rotated),
    ("rotated", Meaning::Rotated),
    ("permutation|anagram @", Meaning::Rearranges),
    ("permutation", Meaning::Permutation),
    ("even", Meaning::Even),
    ("odd", Meaning::Odd),
    ("positive", Meaning::Positive),
    ("non-negative|nonnegative", Meaning::NotNegative),
    ("non-zero|nonzero", Meaning::NotZero),
    ("non-empty|nonempty", Meaning::NotEmpty),
    ("not empty", Meaning::NotEmpty),
    ("same|equal length|lengths", Meaning::SameLength),
    ("[ # , # ]", Meaning::Between),
    ("between [ # , # ]", Meaning::Between),
    ("multiple|divisible #", Meaning::Multiple),
    ("between # and #", Meaning::Between),
    ("from # to #", Meaning::Between),
    ("# to #", Meaning::Between),
    ("at most #", Meaning::AtMost),
    ("not exceed #", Meaning::AtMost),
    ("no|not more|greater than #", Meaning::AtMost),
    ("less than or equal #", Meaning::AtMost),
    ("at least #", Meaning::AtLeast),
    ("greater than or equal #", Meaning::AtLeast),
    ("less than #", Meaning::Less),
    ("greater than #", Meaning::Greater),
    ("equal|equals|exactly #", Meaning::Equal),
    ("from|exist|exists|present|one @", Meaning::Member),
    ("in @", Meaning::Member),
    ("#", Meaning::Equal),
];

pub struct Phrase {
    pub meaning: Meaning,
    pub numbers: Vec<Expression>,
    pub list: Option<Place>,
}

/// `None` unless every word is part of a phrase, or is a filler.
pub fn read(tokens: &[Token], names: &Names) -> Option<Vec<Phrase>> {
    let (mut parser, mut phrases) = (Parser::new(tokens, names), Vec::new());
    while !parser.rest.is_empty() {
        let fitting = PHRASES.iter().find_map(|&(pattern, meaning)| {
            parser.attempt(|parser| phrase(parser, pattern, meaning, names))
        });
        match fitting {
            Some(phrase) => phrases.push(phrase),
            None => _ = parser.take(FILLERS)?,
        }
    }
    Some(phrases)
}

fn phrase(parser: &mut Parser, pattern: &str, meaning: Meaning, names: &Names) -> Option<Phrase> {
    let mut phrase = Phrase { meaning, numbers: Vec::new(), list: None };
    for (at, part) in pattern.split(' ').enumerate() {
        let mut take_part = |parser: &mut Parser| {
            match part {
                "#" => {
                    // An `[i]` here need not be the `[i]` of the subject.
                    let is_single =
                        |it: &Expression| !it.quantities().into_iter().any(Quantity::is_repeated);
                    phrase.numbers.push(parser.sum().filter(is_single)?);
                }
                "@" => {
                    let has_items = |place: &Place| {
                        Quantity::at(*place, names.shapes).is_some_and(Quantity::is_length)
                    };
                    phrase.list = Some(parser.path().map(|path| path.place).filter(has_items)?);
                }
                "$" => {
                    phrase.list = Some(parser.path().filter(|path| path.place.depth() == 2)?.place)
                }
                _ => {
                    _ = parser.next().filter(|token| part.split('|').any(|word| token.is(word)))?
                }
            }
            Some(())
        };
        while parser.attempt(&mut take_part).is_none() {
            parser.take(FILLERS).filter(|_| at > 0)?;
        }
    }
    Some(phrase)
}
