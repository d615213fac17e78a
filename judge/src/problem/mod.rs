//! What the judge has to know about a problem.

mod buses;
mod grid;
pub mod instance;
mod ladder;
mod list;
mod lock;
pub mod pitfall;
#[cfg(test)]
mod tests;
mod weighted;

use std::ops::RangeInclusive;

use fastrand::Rng;
use serde_json::Value;

use crate::model::{AnswerKind, Graph, Input, Shape};
use crate::text::{fold_name, thousands};
#[cfg(feature = "cli")]
pub(crate) use list::with_each_problem;
pub use list::{PROBLEMS, find};
use pitfall::Pitfall;

pub struct Problem {
    pub id: &'static str,
    pub package: &'static str,
    pub title: &'static str,
    pub chinese_title: &'static str,
    /// Its place in the teaching order.
    pub difficulty: u8,
    pub method: &'static str,
    pub parameters: &'static [Parameter],
    pub answer_kind: AnswerKind,
    pub spec: &'static dyn Spec,
    pub inputs: &'static dyn Inputs,
    pub timing: &'static dyn Timing,
    pub pitfalls: &'static [&'static Pitfall],
}

pub struct Parameter {
    /// The site's name, then any others that people know it by.
    pub names: &'static [&'static str],
    pub shape: Shape,
    pub collection: Collection,
}

/// How the site holds a list, in the languages where it has a choice.
#[derive(Clone, Copy)]
pub enum Collection {
    Usual,
    Array,
    Set,
}

/// What a problem means. Every input that it sees has the shape of the problem's parameters.
pub trait Spec: Sync {
    /// Refuses an input for which the problem has no meaning.
    fn validate(&self, input: &Input) -> Result<(), Malformed>;

    /// Which of the statement's constraints a valid input breaks, if any.
    fn beyond(&self, input: &Input, expected: &Value) -> Option<String>;

    /// The graph that the oracle searches.
    fn graph<'a>(&self, input: &'a Input) -> Graph<'a>;

    /// For a problem that returns paths: a test that says where one goes wrong.
    fn path_checker<'a>(&self, _input: &'a Input) -> Option<PathChecker<'a>> {
        None
    }
}

/// Which inputs to try.
pub trait Inputs: Sync {
    /// An input on which searches tend to go wrong. Those that are not official are dropped.
    fn generate(&self, rng: &mut Rng, size: Size) -> Input;

    /// Simpler inputs for the shrinker to try, besides those with list items removed.
    fn simplify<'a>(&self, input: &'a Input) -> Simpler<'a>;

    /// The cases that are too large to write by hand.
    fn large_cases(&self, rng: &mut Rng) -> Vec<LargeCase>;
}

/// What to time.
pub trait Timing: Inputs {
    /// The inputs that `bench` times, given the text of an English word list if there is one.
    fn workloads(&self, rng: &mut Rng, _english: Option<&str>) -> Vec<Workload> {
        let workload =
            |case: LargeCase| Workload { name: case.name.into(), input: Some(case.input) };
        self.large_cases(rng).into_iter().map(workload).collect()
    }

    /// Solutions that are only there to be timed. The first is what the others are measured against.
    fn yardsticks(&self) -> Vec<Yardstick> {
        Vec::new()
    }

    /// An input of about `size` items that no search can cut short, to show how time grows.
    fn scaled(&self, rng: &mut Rng, size: usize) -> Input;

    /// The same in each shape that can make a solution slow.
    fn growing(&self, rng: &mut Rng, size: usize) -> Vec<Input> {
        vec![self.scaled(rng, size)]
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Size {
    Small,
    /// Enough for an estimate or a shortcut to mislead a search.
    Roomy,
}

pub type Simpler<'a> = Box<dyn Iterator<Item = Input> + 'a>;
pub type PathChecker<'a> = Box<dyn Fn(&[&str]) -> Result<(), String> + 'a>;

pub struct Malformed {
    /// The argument's position, then the indices that lead to the offending value.
    pub place: Vec<usize>,
    pub rule: String,
}

#[cfg_attr(
    not(test),
    allow(dead_code, reason = "only the test that writes the files reads it all")
)]
pub struct LargeCase {
    pub name: &'static str,
    pub note: &'static str,
    pub pitfall: Option<&'static Pitfall>,
    pub input: Input,
}

pub struct Workload {
    pub name: String,
    /// `None` when it needs the English word list.
    pub input: Option<Input>,
}

pub struct Yardstick {
    pub name: &'static str,
    pub source: &'static str,
    pub function: String,
}

impl Problem {
    pub fn is_from_lintcode(&self) -> bool {
        self.id.starts_with("lint")
    }

    pub fn parameter_named(&self, name: &str) -> Option<usize> {
        let name = fold_name(name);
        self.parameters
            .iter()
            .position(|known| known.names.iter().any(|known| fold_name(known) == name))
    }

    pub fn parameter_names(&self) -> Vec<&'static str> {
        self.parameters.iter().map(|parameter| parameter.names[0]).collect()
    }

    /// The parameters as a signature lists them.
    pub fn declare(&self, declare: impl Fn(&Parameter) -> String) -> String {
        self.parameters.iter().map(declare).collect::<Vec<_>>().join(", ")
    }
}

impl Parameter {
    pub const fn new(names: &'static [&'static str], shape: Shape) -> Self {
        Parameter { names, shape, collection: Collection::Usual }
    }

    pub const fn held_in(self, collection: Collection) -> Self {
        Parameter { collection, ..self }
    }
}

impl LargeCase {
    pub fn new(name: &'static str, note: &'static str, input: Input) -> Self {
        LargeCase { name, note, pitfall: None, input }
    }

    pub fn exposing(self, pitfall: &'static Pitfall) -> Self {
        LargeCase { pitfall: Some(pitfall), ..self }
    }
}

/// For [`Spec::validate`].
pub fn require(
    holds: bool,
    place: &[usize],
    rule: impl FnOnce() -> String,
) -> Result<(), Malformed> {
    if holds { Ok(()) } else { Err(Malformed { place: place.to_vec(), rule: rule() }) }
}

/// For [`Spec::beyond`].
pub fn outside(count: usize, of_what: &str, allowed: &RangeInclusive<usize>) -> Option<String> {
    let (least, most) = (thousands(*allowed.start()), thousands(*allowed.end()));
    (!allowed.contains(&count))
        .then(|| format!("{} {of_what}, not {least} to {most}", thousands(count)))
}
