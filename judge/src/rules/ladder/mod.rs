//! The five word-ladder problems. They differ only in their limits and in what they ask.

mod generate;
mod large;
mod pitfalls;
mod shapes;
#[cfg(test)]
mod textbook;
mod words;

use std::collections::HashSet;
use std::ops::RangeInclusive;

use fastrand::Rng;
use serde_json::Value;

use crate::model::value::{items, texts};
use crate::model::{Graph, Input, Question, Shape};
use crate::pitfall::Pitfall;
use crate::problem::{
    LargeCase, Malformed, Parameter, PathChecker, Problem, Rules, Workload, Yardstick, outside,
    require,
};
use crate::text::plural;
use words::{Alphabet, End};

pub static WORD_TRANSFORMER: Problem = Problem {
    id: "17.22",
    package: "p17-22-word-transformer",
    title: "Word Transformer",
    method: "find_ladders",
    parameters: WORDS,
    question: Question::AnyPath,
    rules: &Ladder { variant: Variant::One, letters: 1..=19, words: 0..=10_000 },
};

pub static WORD_LADDER_II: Problem = Problem {
    id: "126",
    package: "p126-word-ladder-ii",
    title: "Word Ladder II",
    method: "find_ladders",
    parameters: WORDS,
    question: Question::AllShortestPaths,
    rules: &Ladder { variant: Variant::All, letters: 1..=5, words: 1..=500 },
};

pub static WORD_LADDER: Problem = Problem {
    id: "127",
    package: "p127-word-ladder",
    title: "Word Ladder",
    method: "ladder_length",
    parameters: WORDS,
    question: Question::Count { of_steps: |steps| steps + 1, none: 0 },
    rules: &Ladder { variant: Variant::Length, letters: 1..=10, words: 1..=5_000 },
};

pub static GENE_MUTATION: Problem = Problem {
    id: "433",
    package: "p433-gene-mutation",
    title: "Minimum Genetic Mutation",
    method: "min_mutation",
    parameters: &[
        Parameter { names: &["startGene", "start"], shape: Shape::Text },
        Parameter { names: &["endGene", "end"], shape: Shape::Text },
        Parameter { names: &["bank"], shape: Shape::TEXTS },
    ],
    question: Question::Count { of_steps: |steps| steps, none: -1 },
    rules: &Ladder { variant: Variant::Genes, letters: 8..=8, words: 0..=10 },
};

pub static LINTCODE_WORD_LADDER_II: Problem = Problem {
    id: "lint121",
    package: "lint121-word-ladder-ii",
    title: "Word Ladder II (LintCode)",
    method: "find_ladders",
    parameters: &[
        Parameter { names: &["start", "beginWord"], shape: Shape::Text },
        Parameter { names: &["end", "endWord"], shape: Shape::Text },
        Parameter { names: &["dict", "wordList"], shape: Shape::TEXTS },
    ],
    question: Question::AllShortestPaths,
    rules: &Ladder { variant: Variant::AllToAnyEnd, letters: 1..=19, words: 0..=10_000 },
};

const WORDS: &[Parameter] = &[
    Parameter { names: &["beginWord", "start"], shape: Shape::Text },
    Parameter { names: &["endWord", "end"], shape: Shape::Text },
    Parameter { names: &["wordList", "dict"], shape: Shape::TEXTS },
];

const OFFICIAL_ANSWER_LETTERS: usize = 100_000;
/// What a `u64` holds, since packing a gene into an integer is the point of 433.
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

    fn lists_all(&self) -> bool {
        matches!(self.variant, Variant::All | Variant::AllToAnyEnd)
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
            format!("a gene has 8 letters, and the judge admits at most {LONGEST_GENE}")
        })
    }

    fn beyond(&self, input: &Input, expected: &Value) -> Option<String> {
        let (begin, list) = (input.text(0), input.texts(2));
        let answer_letters =
            items(expected).iter().map(|ladder| texts(ladder).len() * begin.len()).sum();
        if begin == input.text(1) && self.variant != Variant::One {
            Some("the two ends are equal".into())
        } else if self.variant != Variant::Genes
            && HashSet::<&&str>::from_iter(&list).len() < list.len()
        {
            Some("a word is listed twice".into())
        } else if self.variant == Variant::AllToAnyEnd && answer_letters == 0 {
            Some("there is no ladder, though one is promised".into())
        } else {
            outside(begin.len(), "letters in a word", &self.letters)
                .or_else(|| outside(list.len(), "words in the list", &self.words))
                .or_else(|| {
                    outside(answer_letters, "letters in the answer", &(0..=OFFICIAL_ANSWER_LETTERS))
                })
        }
    }

    fn graph<'a>(&self, input: &'a Input) -> Graph<'a> {
        words::graph(input, self.end())
    }

    fn path_checker<'a>(&self, input: &'a Input) -> Option<PathChecker<'a>> {
        let returns_paths = !matches!(self.variant, Variant::Length | Variant::Genes);
        returns_paths.then(|| words::ladder_checker(input, self.end()))
    }

    fn generate(&self, rng: &mut Rng) -> Input {
        generate::input(rng, self.alphabet(), &self.letters, *self.words.end())
    }

    fn simplify(&self, input: &Input) -> Vec<Input> {
        generate::simplify(input)
    }

    fn pitfalls(&self) -> Vec<&'static Pitfall> {
        use pitfalls::*;
        let of_the_end = if self.end() == End::Free { FREE_END } else { LISTED_END };
        let of_the_answer: &[_] = match self.variant {
            Variant::One => &[RETURNING_LADDERS],
            Variant::All | Variant::AllToAnyEnd => &[RETURNING_LADDERS, RETURNING_ALL],
            Variant::Length | Variant::Genes => &[COUNTING],
        };
        [ANY_LADDER, of_the_end, &of_the_answer.concat()].concat()
    }

    fn large_cases(&self, rng: &mut Rng) -> Vec<LargeCase> {
        // Where a site states no size, the cases stay modest, so that none is harsher than it is.
        let words = match self.variant {
            Variant::Genes => return large::banks(rng),
            Variant::All | Variant::AllToAnyEnd => 500,
            Variant::One => 2_000,
            Variant::Length => 5_000,
        };
        let mut cases = large::cases(rng, *self.letters.end(), words);
        cases.extend(if self.lists_all() {
            large::many_ladders(rng)
        } else {
            large::diamond_run(rng)
        });
        cases
    }

    fn workloads(&self, rng: &mut Rng, english: Option<&str>) -> Vec<Workload> {
        match self.variant {
            Variant::Genes => large::gene_workloads(rng),
            _ => large::word_workloads(rng, english, self.lists_all()),
        }
    }

    fn yardsticks(&self) -> Vec<Yardstick> {
        let function = match self.variant {
            Variant::One => "one_ladder",
            Variant::All => "all_ladders",
            Variant::AllToAnyEnd => "all_ladders_to_any_end",
            Variant::Length => "ladder_length",
            Variant::Genes => "mutations",
        };
        let mut habits = vec![("textbook", "TIDY"), ("concat", "CONCATENATES")];
        // The search for all ladders never stops early, so there is no such habit to lose.
        if !self.lists_all() {
            habits.push(("no-stop", "NEVER_STOPS"));
        }
        let yardstick = |(name, habit)| Yardstick {
            name,
            source: include_str!("textbook.rs"),
            function: format!("{function}::<{habit}>"),
        };
        habits.into_iter().map(yardstick).collect()
    }

    fn scaled(&self, rng: &mut Rng, size: usize) -> Input {
        shapes::two_trees(rng, self.alphabet(), 10.min(*self.letters.end()), size)
    }
}
