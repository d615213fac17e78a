//! Known mistakes, each with wrong solutions that can be run.

pub mod common;
pub mod search;

use serde_json::Value;

use crate::model::{AnswerKind, Graph, Input};

pub struct Pitfall {
    pub id: &'static str,
    pub cause: &'static str,
    pub cure: &'static str,
    /// What the wrong solution does, once for each common way of writing it.
    pub wrong: fn(&Probe) -> Vec<Behaviour>,
    /// Whether this mistake could cause a failure, however it was written. It is needed where the
    /// wrong answer depends on details, such as the order in which neighbours are tried.
    pub symptom: Option<fn(&Probe, &Behaviour) -> bool>,
}

#[derive(Clone, PartialEq, Debug)]
pub enum Behaviour {
    Answers(Value),
    Panics,
    /// It runs out of time, heap or stack.
    Stuck,
}

/// What a wrong solution is run on.
pub struct Probe<'a> {
    pub input: &'a Input,
    pub graph: Graph<'a>,
    pub answer_kind: AnswerKind,
    pub expected: &'a Value,
    /// The steps that a search may take before it counts as stuck.
    pub fuel: usize,
}

impl Probe<'_> {
    pub fn has_path(&self) -> bool {
        *self.expected != self.answer_kind.no_path()
    }

    /// A right search of what may be a wrong graph.
    pub fn solve(&self, graph: &Graph) -> Behaviour {
        self.answer_kind.solve(graph).map_or(Behaviour::Stuck, Behaviour::Answers)
    }

    pub fn finds_nothing(&self) -> Behaviour {
        Behaviour::Answers(self.answer_kind.no_path())
    }

    /// For a mistake that shows only on some inputs: `behaviour` on those, and right on the rest.
    pub fn when(&self, shows: bool, behaviour: Behaviour) -> Behaviour {
        if shows { behaviour } else { Behaviour::Answers(self.expected.clone()) }
    }

    /// A right count, wrongly adjusted.
    pub fn miscounts(&self, error: i64) -> Behaviour {
        let count = self.expected.as_i64().unwrap_or_default();
        self.when(self.has_path(), Behaviour::Answers((count + error).into()))
    }

    pub fn ignores_obstacle(&self) -> Behaviour {
        self.solve(&Graph { obstacle: None, ..self.graph.clone() })
    }
}
