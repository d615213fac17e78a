//! What the judge knows about a search problem: its graph, and the mistakes that people make in it.
//! The graph also gives such a problem its inputs and its reference.

use std::ops::RangeInclusive;

use anyhow::Result;
use fastrand::Rng;
use serde_json::Value;

use super::parts::{Inputs, Malformed, Patience, Reference, SimplerInputs, Size, Solved};
use super::pitfall::Pitfall;
use super::removals;
use crate::model::{AnswerKind, Graph, Input, State};
use crate::text::{plural, thousands};

pub struct Lesson {
    pub answer_kind: AnswerKind,
    pub rules: &'static dyn Rules,
    /// In order of priority: the first one whose detector matches is named.
    ///
    /// A detector that only asks which inputs fail comes first, such as "only those with no path".
    /// Then come those that simulate a wrong graph or a wrong search. `list-scan` depends on
    /// timing, and comes last.
    pub pitfalls: &'static [&'static Pitfall],
}

/// What a problem means. Every input that it sees has the shape of the problem's parameters.
pub trait Rules: Generator {
    /// Refuses an input for which the problem has no meaning.
    fn validate(&self, input: &Input) -> Result<(), Malformed>;

    /// Which of the statement's constraints a valid input breaks, if any.
    fn beyond(&self, input: &Input) -> Option<String>;

    /// The same for a constraint on the answer.
    fn answer_beyond(&self, _expected: &Value) -> Option<String> {
        None
    }

    /// The graph that the oracle searches.
    fn graph<'a>(&self, input: &'a Input) -> Graph<'a>;

    /// For a problem that returns paths: a test that says where one goes wrong.
    fn path_checker<'a>(&self, _input: &'a Input) -> Option<PathChecker<'a>> {
        None
    }

    /// The orders in which solutions usually visit a state's neighbours, besides the graph's own
    /// order.
    fn orders(&self) -> &[Order] {
        &[|_, _, to| to]
    }
}

/// Which inputs to try, and to time.
pub trait Generator: Sync {
    /// An input on which searches often go wrong. Inputs beyond the constraints are dropped later.
    fn generate(&self, rng: &mut Rng, size: Size) -> Input;

    /// Simpler inputs for the shrinker to try, besides those with list items removed.
    fn simplify<'a>(&self, input: &'a Input) -> SimplerInputs<'a>;

    /// There is one function for each shape of input that can make a solution slow. Each makes an
    /// input of about the given size, on which no search can stop early.
    fn shapes(&self) -> Vec<InputMaker<'_>>;
}

/// A sort key for the step from one state to another.
pub type Order = fn(&Graph, State, State) -> usize;
pub type InputMaker<'a> = Box<dyn Fn(&mut Rng, usize) -> Input + 'a>;
pub type PathChecker<'a> = Box<dyn Fn(&[&str]) -> Result<(), String> + 'a>;

impl Inputs for Lesson {
    fn validate(&self, input: &Input) -> Result<(), Malformed> {
        self.rules.validate(input)
    }

    fn beyond(&self, input: &Input) -> Option<String> {
        self.rules.beyond(input)
    }

    fn answer_beyond(&self, expected: &Value) -> Option<String> {
        self.rules.answer_beyond(expected)
    }

    fn size(&self, input: &Input) -> usize {
        input.first_list_size()
    }

    fn generate(&self, rng: &mut Rng, size: Size) -> Option<Input> {
        Some(self.rules.generate(rng, size))
    }

    fn simplify<'a>(&'a self, input: &'a Input) -> SimplerInputs<'a> {
        removals::besides(self.rules.simplify(input), input)
    }

    fn shapes(&self) -> usize {
        self.rules.shapes().len()
    }

    fn large(&self, rng: &mut Rng, shape: usize, size: usize) -> Option<Input> {
        self.rules.shapes().get(shape).map(|make| make(rng, size))
    }
}

/// This is the oracle.
impl Reference for Lesson {
    fn solve(&self, input: &Input, _: Patience) -> Result<Solved> {
        let graph = self.rules.graph(input);
        let search = graph.search();
        let reached = Some(search.levels.iter().map(Vec::len).sum());
        let answer = self.answer_kind.solve(&graph, &search)?;
        Ok(Solved { shortened: None, answer, has_other_answers: false, reached })
    }
}

/// For [`Rules::validate`].
pub fn require(
    holds: bool,
    place: &[usize],
    rule: impl FnOnce() -> String,
) -> Result<(), Malformed> {
    if holds { Ok(()) } else { Err(Malformed { place: place.to_vec(), rule: rule() }) }
}

/// For [`Rules::beyond`].
pub fn outside(
    owner: &str,
    count: usize,
    noun: &str,
    allowed: &RangeInclusive<usize>,
) -> Option<String> {
    let rule = match (*allowed.start(), *allowed.end()) {
        (least, most) if least == most => format!("exactly {}", thousands(most)),
        (_, most) if count > most => format!("at most {}", thousands(most)),
        (least, _) => format!("at least {}", thousands(least)),
    };
    (!allowed.contains(&count))
        .then(|| format!("{owner} has {}, but must have {rule}", plural(count, noun)))
}
