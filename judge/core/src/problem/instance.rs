//! A valid input with the oracle's answer, and the checker for other answers.

use anyhow::{Result, bail, ensure};
use fastrand::Rng;
use serde_json::Value;

use crate::model::value::{items, quote, texts};
use crate::model::{Graph, Input};
use crate::problem::{Check, Malformed, Problem, Size};
use crate::text::{abridge, clip, plural};

pub const STANDARD_INPUT_COUNT: usize = 2_000;

#[derive(Clone)]
pub struct Instance {
    pub problem: &'static Problem,
    pub input: Input,
    /// It is null if the problem has no oracle, and no answer was given.
    pub expected: Value,
    /// The explanation of this example says that another answer is right too.
    pub has_other_answers: bool,
    /// The constraint that the input breaks. Without one, the input is official.
    pub beyond: Option<String>,
    /// How many states a right search visits.
    pub reached: usize,
}

/// A solution's failures on different kinds of input tend to have different causes. Every input of a
/// problem with no oracle is of the first kind.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Path,
    NoPath,
    EqualEnds,
    Beyond,
}

impl Instance {
    pub fn new(problem: &'static Problem, mut input: Input) -> Result<Instance> {
        let names = problem.signature.parameter_names();
        let given = input.0.len();
        ensure!(
            given == names.len(),
            "the input has {}, but {} takes {}: {}",
            plural(given, "argument"),
            problem.id,
            names.len(),
            names.join(", "),
        );
        for (parameter, value) in problem.signature.parameters.iter().zip(&mut input.0) {
            parameter.shape.conform(value, &parameter.names[0])?;
        }
        if !problem.is_built_in() {
            let reached = input.size();
            return Ok(Instance { problem, input, expected: Value::Null, has_other_answers: false, beyond: None, reached });
        }
        if let Err(Malformed { place, rule }) = problem.oracle().rules.validate(&input) {
            let value = place[1..].iter().fold(&input.0[place[0]], |value, &index| &value[index]);
            let indices: String = place[1..].iter().map(|index| format!("[{index}]")).collect();
            bail!("{}{indices} is {}, but {rule}", names[place[0]], quote(value));
        }
        let (expected, reached) = {
            let graph = problem.oracle().rules.graph(&input);
            let search = graph.search();
            (
                problem.oracle().answer_kind.solve(&graph, &search)?,
                search.levels.iter().map(Vec::len).sum(),
            )
        };
        let beyond = problem.oracle().rules.beyond(&input, &expected);
        Ok(Instance { problem, input, expected, has_other_answers: false, beyond, reached })
    }

    /// An endless sequence of instances within the constraints. One seed always gives the same
    /// sequence. The first [`STANDARD_INPUT_COUNT`] are small. After those, every second one is of
    /// medium size.
    pub fn generated(problem: &'static Problem, seed: u64) -> impl Iterator<Item = Instance> {
        let mut rng = Rng::with_seed(seed);
        (0..).map(move |count| {
            let size = if count >= STANDARD_INPUT_COUNT && count % 2 == 1 {
                Size::Medium
            } else {
                Size::Small
            };
            loop {
                match Instance::new(problem, problem.oracle().rules.generate(&mut rng, size)) {
                    Ok(instance) if instance.beyond.is_none() => break instance,
                    _ => {}
                }
            }
        })
    }

    pub fn graph(&self) -> Graph<'_> {
        self.problem.oracle().rules.graph(&self.input)
    }

    pub fn has_path(&self) -> bool {
        self.expected != self.problem.oracle().answer_kind.no_path()
    }

    /// Whether each of these is a path from one end to the other, however long.
    pub fn are_all_paths(&self, paths: &Value) -> bool {
        let checker = self.problem.oracle().rules.path_checker(&self.input);
        checker.is_some_and(|check| items(paths).iter().all(|path| check(&texts(path)).is_ok()))
    }

    /// The size of its lists, or the number of states that its search visits if that is larger.
    pub fn scale(&self) -> usize {
        self.input.size().max(self.reached)
    }

    pub fn kind(&self) -> Kind {
        match () {
            _ if !self.problem.is_built_in() => Kind::Path,
            _ if self.has_path() && self.reached == 1 => Kind::EqualEnds,
            _ if self.beyond.is_some() => Kind::Beyond,
            _ if self.has_path() => Kind::Path,
            _ => Kind::NoPath,
        }
    }

    pub fn check(&self, answer: &Value) -> Check {
        self.problem.checker.check(self, answer)
    }
}

pub fn show_path(states: &[impl AsRef<str>]) -> String {
    abridge(&states.iter().map(|state| clip(state.as_ref(), 40)).collect::<Vec<_>>(), " → ", 10)
}
