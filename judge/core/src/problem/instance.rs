//! A valid input with its expected answer.

use anyhow::{Result, bail, ensure};
use serde_json::Value;

use crate::model::Input;
use crate::model::value::{items, quote};
use crate::problem::pitfall::MAX_SMALL_SCALE;
use crate::problem::{
    Check, Form, Generated, Lesson, Malformed, Parameter, Patience, Problem, Role,
};
use crate::text::{abridge, clip, plural};

#[derive(Clone)]
pub struct Instance {
    pub problem: &'static Problem,
    pub input: Input,
    /// It is null if the problem has no reference, and no answer was given.
    pub expected: Value,
    /// The statement, or the explanation of this example, says that another answer is right too.
    pub has_other_answers: bool,
    /// The constraint that the input breaks. Without one, the input is official.
    pub beyond: Option<String>,
    /// How many values it holds, as its problem counts them.
    pub size: usize,
    /// How many states a right search visits. It is the size if the reference is no search.
    pub reached: usize,
}

/// A solution's failures on different kinds of input tend to have different causes. Every input of a
/// problem with no lesson is of the first kind.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Path,
    NoPath,
    EqualEnds,
    Beyond,
}

impl Instance {
    pub fn new(problem: &'static Problem, input: Input) -> Result<Instance> {
        Instance::unsolved(problem, input)?.solved(Patience::Full)
    }

    /// `None` for an input beyond the constraints, which the reference is then not asked about.
    pub fn official(problem: &'static Problem, input: Input) -> Result<Option<Instance>> {
        let instance = Instance::unsolved(problem, input)?;
        if instance.beyond.is_some() {
            return Ok(None);
        }
        Ok(Some(instance.solved(Patience::Brief)?).filter(|instance| instance.beyond.is_none()))
    }

    /// For a large case of the problem itself. Its tests show that the input is legal, so no time is
    /// spent on that here.
    pub fn of_full_size(problem: &'static Problem, input: Input) -> Result<Instance> {
        let (size, expected) = (input.size(), Value::Null);
        let (has_other_answers, beyond, reached) = (false, None, size);
        let unsolved =
            Instance { problem, input, expected, has_other_answers, beyond, size, reached };
        // One number can stand for much work, and must get the time limit of a large input too.
        Ok(Instance { reached: size.max(MAX_SMALL_SCALE + 1), ..unsolved.solved(Patience::Full)? })
    }

    /// With no expected answer yet.
    pub fn unsolved(problem: &'static Problem, mut input: Input) -> Result<Instance> {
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
        if let ([.., Parameter { role: Role::Cycle, names, .. }], [list, position]) =
            (problem.signature.parameters, &input.0[..])
        {
            ensure!(
                position.as_i64().is_some_and(|own| (-1..items(list).len() as i64).contains(&own)),
                "{} is {position}, but must be -1 or an index of the list",
                names[0]
            );
        }
        if let Form::Series(class) = problem.signature.form {
            class.conform(&mut input)?;
        }
        if let Some(inputs) = problem.inputs
            && let Err(Malformed { place, rule }) = inputs.validate(&input)
        {
            let value = place[1..].iter().fold(&input.0[place[0]], |value, &index| &value[index]);
            let indices: String = place[1..].iter().map(|index| format!("[{index}]")).collect();
            bail!("{}{indices} is {}, but {rule}", names[place[0]], quote(value));
        }
        let size = problem.inputs.map_or_else(|| input.size(), |inputs| inputs.size(&input));
        Ok(Instance {
            problem,
            expected: Value::Null,
            has_other_answers: false,
            beyond: problem.inputs.and_then(|inputs| inputs.beyond(&input)),
            size,
            reached: size,
            input,
        })
    }

    fn solved(mut self, patience: Patience) -> Result<Instance> {
        let Some(reference) = self.problem.reference else { return Ok(self) };
        if let Some(rule) = self.beyond.as_ref().filter(|_| !reference.answers_beyond()) {
            let Problem { id, title, .. } = self.problem;
            bail!("this input is not legal in {id} {title}. It breaks this constraint: {rule}");
        }
        let solved = reference.solve(&self.input, patience)?;
        if let Some(shortened) = solved.shortened {
            self = Instance::unsolved(self.problem, shortened)?;
        }
        self.has_other_answers = solved.has_other_answers;
        (self.expected, self.reached) = (solved.answer, solved.reached.unwrap_or(self.size));
        if let (None, Some(inputs)) = (&self.beyond, self.problem.inputs) {
            self.beyond = inputs.answer_beyond(&self.expected);
        }
        Ok(self)
    }

    pub fn generated(problem: &'static Problem, seed: u64) -> Generated {
        Generated::new(problem, seed)
    }

    /// Only a problem with a lesson has inputs with no path.
    pub fn has_path(&self) -> bool {
        self.problem.lesson.is_none_or(|lesson| self.expected != lesson.answer_kind.no_path())
    }

    /// What [`Self::scale`] counts.
    pub fn noun(&self) -> &'static str {
        let of_graph = |lesson: &Lesson| lesson.rules.graph(&self.input).state_kind.noun();
        self.problem.lesson.map_or("value", of_graph)
    }

    /// The size of its lists, or the number of states that its search visits if that is larger.
    pub fn scale(&self) -> usize {
        self.size.max(self.reached)
    }

    pub fn kind(&self) -> Kind {
        match () {
            _ if self.problem.lesson.is_none() => Kind::Path,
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
