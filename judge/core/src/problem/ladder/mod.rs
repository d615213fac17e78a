//! The five word-ladder problems. They differ only in their limits and in what they ask.

mod inputs;
mod path_pitfalls;
pub mod pitfalls;
pub mod shapes;
mod shrinking_level;
pub mod word_lists;
pub mod words;

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::Value;

use crate::model::value::{items, texts};
use crate::model::{AnswerKind, Graph, Input, Shape};
use crate::problem::{
    Collection, Lesson, Listing, Malformed, Order, Parameter, PathChecker, Problem, Rules,
    Signature, Site, outside, require,
};
use crate::text::plural;
use words::{Alphabet, End};

pub static WORD_TRANSFORMER: Problem = Problem::of_search(
    "17.22",
    "Word Transformer",
    &Listing::new("p17-22-word-transformer", "单词转换", 30),
    Signature::new("find_ladders", WORDS, Shape::TEXTS),
    &ONE_LESSON,
);

static ONE_LESSON: Lesson =
    Lesson { answer_kind: AnswerKind::AnyPath, rules: &ONE, pitfalls: pitfalls::OF_ONE };

pub static WORD_LADDER_II: Problem = Problem::of_search(
    "126",
    "Word Ladder II",
    &Listing::new("p126-word-ladder-ii", "单词接龙 II", 40),
    Signature::new("find_ladders", WORDS, Shape::List(&Shape::TEXTS)),
    &ALL_LESSON,
);

static ALL_LESSON: Lesson =
    Lesson { answer_kind: AnswerKind::AllShortestPaths, rules: &ALL, pitfalls: pitfalls::OF_ALL };

pub static WORD_LADDER: Problem = Problem::of_search(
    "127",
    "Word Ladder",
    &Listing::new("p127-word-ladder", "单词接龙", 20),
    Signature::new("ladder_length", WORDS, Shape::Int),
    &LENGTH_LESSON,
);

pub(super) static LENGTH_LESSON: Lesson = Lesson {
    answer_kind: AnswerKind::Count { of_length: |steps| steps + 1, none: 0 },
    rules: &LENGTH,
    pitfalls: pitfalls::OF_LENGTH,
};

pub static GENE_MUTATION: Problem = Problem::of_search(
    "433",
    "Minimum Genetic Mutation",
    &Listing::new("p433-gene-mutation", "最小基因变化", 10),
    Signature::new(
        "min_mutation",
        &[
            Parameter::new(&["startGene", "start"], Shape::Text),
            Parameter::new(&["endGene", "end"], Shape::Text),
            Parameter::new(&["bank"], Shape::TEXTS).stored_as(Collection::Array),
        ],
        Shape::Int,
    ),
    &GENES_LESSON,
);

static GENES_LESSON: Lesson = Lesson {
    answer_kind: AnswerKind::Count { of_length: |steps| steps, none: -1 },
    rules: &GENES,
    pitfalls: pitfalls::OF_GENES,
};

pub static LINTCODE_WORD_LADDER_II: Problem = Problem::of_search(
    "lint121",
    "Word Ladder II (LintCode)",
    &Listing::new("lint121-word-ladder-ii", "单词接龙 II", 90),
    Signature::new(
        "find_ladders",
        &[
            Parameter::new(&["start", "beginWord"], Shape::Text),
            Parameter::new(&["end", "endWord"], Shape::Text),
            Parameter::new(&["dict", "wordList"], Shape::TEXTS).stored_as(Collection::Set),
        ],
        Shape::List(&Shape::TEXTS),
    )
    .on(Site::LintCode),
    &ALL_TO_ANY_END_LESSON,
);

static ALL_TO_ANY_END_LESSON: Lesson = Lesson {
    answer_kind: AnswerKind::AllShortestPaths,
    rules: &ALL_TO_ANY_END,
    pitfalls: pitfalls::OF_ALL_TO_ANY_END,
};

static ONE: Ladder = Ladder { variant: Variant::One, letters: 1..=19, words: 0..=10_000 };
static ALL: Ladder = Ladder { variant: Variant::All, letters: 1..=5, words: 1..=500 };
static LENGTH: Ladder = Ladder { variant: Variant::Length, letters: 1..=10, words: 1..=5_000 };
static GENES: Ladder = Ladder { variant: Variant::Genes, letters: 8..=8, words: 0..=10 };
static ALL_TO_ANY_END: Ladder =
    Ladder { variant: Variant::AllToAnyEnd, letters: 1..=10, words: 0..=10_000 };

const WORDS: &[Parameter] = &[
    Parameter::new(&["beginWord", "start"], Shape::Text),
    Parameter::new(&["endWord", "end"], Shape::Text),
    Parameter::new(&["wordList", "dict"], Shape::TEXTS),
];

const OFFICIAL_ANSWER_LETTERS: usize = 100_000;
/// This many letters fit a `u64`. Packing a gene into an integer is one of the lessons of 433.
const LONGEST_GENE: usize = 32;

struct Ladder {
    variant: Variant,
    letters: RangeInclusive<usize>,
    words: RangeInclusive<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Variant {
    One,
    All,
    AllToAnyEnd,
    Length,
    Genes,
}

impl Ladder {
    fn alphabet(&self) -> Alphabet {
        if self.variant == Variant::Genes { Alphabet::Genes } else { Alphabet::Lowercase }
    }

    fn end(&self) -> End {
        if self.variant == Variant::AllToAnyEnd { End::Free } else { End::MustBeListed }
    }
}

impl Rules for Ladder {
    fn validate(&self, input: &Input) -> Result<(), Malformed> {
        let (alphabet, length) = (self.alphabet(), input.text(0).len());
        let validate = |word: &str, place: &[usize]| {
            require(!word.is_empty(), place, || "a word has at least one letter".into())?;
            require(alphabet.spells(word), place, || {
                format!("a word uses only the letters {alphabet}")
            })?;
            require(word.len() == length, place, || {
                format!("the first word has {}", plural(length, "letter"))
            })
        };
        validate(input.text(0), &[0])?;
        validate(input.text(1), &[1])?;
        input
            .texts(2)
            .iter()
            .enumerate()
            .try_for_each(|(index, word)| validate(word, &[2, index]))?;
        let fits = self.variant != Variant::Genes || length <= LONGEST_GENE;
        require(fits, &[0], || {
            format!("a gene has 8 letters, and the judge allows at most {LONGEST_GENE}")
        })
    }

    fn beyond(&self, input: &Input) -> Option<String> {
        let (begin, list) = (input.text(0), input.texts(2));
        if begin == input.text(1) && self.variant != Variant::One {
            Some("the two ends are equal".into())
        } else if begin == input.text(1) && !list.contains(&begin) {
            Some("the two ends are equal and not listed".into())
        } else if self.variant != Variant::Genes
            && HashSet::<&&str>::from_iter(&list).len() < list.len()
        {
            Some("a word is listed twice".into())
        } else {
            outside("a word", begin.len(), "letter", &self.letters)
                .or_else(|| outside("the list", list.len(), "word", &self.words))
        }
    }

    fn answer_beyond(&self, expected: &Value) -> Option<String> {
        let letters = items(expected).iter().flat_map(texts).map(str::len).sum();
        if self.variant == Variant::AllToAnyEnd && letters == 0 {
            return Some("there is no ladder, but the statement promises one".into());
        }
        outside("the answer", letters, "letter", &(0..=OFFICIAL_ANSWER_LETTERS))
    }

    fn graph<'a>(&self, input: &'a Input) -> Graph<'a> {
        words::graph(input, self.end())
    }

    fn path_checker<'a>(&self, input: &'a Input) -> Option<PathChecker<'a>> {
        let returns_paths = !matches!(self.variant, Variant::Length | Variant::Genes);
        returns_paths.then(|| words::ladder_checker(input, self.end()))
    }

    /// The order of the list, as when words are compared. Then the order by position, as when
    /// patterns such as `h*t` are looked up.
    fn orders(&self) -> &[Order] {
        &[
            |_, _, to| to,
            |graph, from, to| {
                graph.changed_letter(from, to).unwrap_or_default() * graph.states + to
            },
        ]
    }
}
