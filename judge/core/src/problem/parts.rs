//! The parts that a problem may have or lack.

use std::time::Duration;

use anyhow::Result;
use fastrand::Rng;
use serde_json::Value;

use super::Generated;
use crate::model::Input;

/// A problem that is listed comes with the judge. It has stored cases, and its runs are recorded.
pub struct Listing {
    /// Its folder in `problems`, and in `cases`. A search problem is a crate of that name.
    pub package: &'static str,
    pub chinese_title: &'static str,
    /// Its place in the teaching order of its topic.
    pub difficulty: u8,
    /// The time complexity to aim for, such as `O(n log n)`. A search problem has none.
    pub aim: Option<&'static str>,
}

impl Listing {
    pub const fn new(package: &'static str, chinese_title: &'static str, difficulty: u8) -> Self {
        Listing { package, chinese_title, difficulty, aim: None }
    }
}

/// Which inputs are legal, and which to try. Every input that it sees fits the signature.
pub trait Inputs: Sync {
    /// Refuses an input for which the problem has no meaning.
    fn validate(&self, _input: &Input) -> Result<(), Malformed> {
        Ok(())
    }

    /// Which of the statement's constraints a valid input breaks, if any.
    fn beyond(&self, input: &Input) -> Option<String>;

    /// The same for a constraint on the answer.
    fn answer_beyond(&self, _expected: &Value) -> Option<String> {
        None
    }

    /// How many values an input holds.
    fn size(&self, input: &Input) -> usize {
        input.size()
    }

    /// An input on which solutions often go wrong. Inputs beyond the constraints are dropped later.
    fn generate(&self, rng: &mut Rng, size: Size) -> Option<Input>;

    /// Inputs for the shrinker to try. Each is simpler than this one, so shrinking always ends.
    fn simplify<'a>(&'a self, input: &'a Input) -> SimplerInputs<'a>;

    /// How many shapes of input can make a solution slow.
    fn shapes(&self) -> usize;

    /// An input of one of those shapes, and of about this size.
    fn large(&self, rng: &mut Rng, shape: usize, size: usize) -> Option<Input>;

    /// The examples and edge cases that every run tries first, unless they are stored as files.
    fn fixed(&self) -> Vec<FixedInput> {
        Vec::new()
    }

    /// How many generated inputs every run tries after those.
    fn standard_count(&self) -> usize {
        Generated::STANDARD_COUNT
    }

    /// If every run ends with a large input of this shape: its name and its size.
    fn full_size(&self, _shape: usize) -> Option<(&'static str, usize)> {
        None
    }
}

pub struct FixedInput {
    pub name: String,
    pub input: Input,
    /// An example states its answer.
    pub answer: Option<Value>,
}

/// What gives the right answer to an input.
pub trait Reference: Sync {
    /// The error says why this input has no answer.
    fn solve(&self, input: &Input, patience: Patience) -> Result<Solved>;

    /// Whether it may be asked about an input that breaks the constraints.
    fn answers_beyond(&self) -> bool {
        true
    }

    /// The name of its file, if it is a person's own solution.
    fn file(&self) -> Option<&str> {
        None
    }

    /// The CPU time of all its calls so far, if it is slow enough to need a budget.
    fn time_spent(&self) -> Duration {
        Duration::ZERO
    }
}

/// How long to wait for a reference.
#[derive(Clone, Copy, PartialEq)]
pub enum Patience {
    /// The person asked for this input.
    Full,
    /// The judge made this input, and can as well make another.
    Brief,
}

pub struct Solved {
    /// What is left of a series of calls, if the reference has refused some of them.
    pub shortened: Option<Input>,
    pub answer: Value,
    /// The statement accepts other answers too.
    pub has_other_answers: bool,
    /// How many states the search visited, if the reference is a search.
    pub reached: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Size {
    Small,
    /// Large enough that a heuristic or a shortcut can mislead a solution.
    Medium,
}

pub type SimplerInputs<'a> = Box<dyn Iterator<Item = Input> + 'a>;

pub struct Malformed {
    /// The argument's position, then the indices that lead to the offending value.
    pub place: Vec<usize>,
    pub rule: String,
}
