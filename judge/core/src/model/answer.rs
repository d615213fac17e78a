//! What a problem asks about its shortest paths.

use anyhow::{Result, ensure};
use serde_json::Value;

use super::graph::{Graph, Search};
use crate::text::thousands;

const MAX_ANSWER_LETTERS: usize = 10_000_000;

#[derive(Clone, Copy)]
pub enum AnswerKind {
    /// A number that follows from the length of a shortest path, or `none` without a path.
    Count {
        of_length: fn(usize) -> usize,
        none: i32,
    },
    AnyPath,
    AllShortestPaths,
}

impl AnswerKind {
    /// The oracle. It refuses an answer that is too large to hold, before listing any of it.
    pub fn solve(self, graph: &Graph, search: &Search) -> Result<Value> {
        if let AnswerKind::AllShortestPaths = self {
            let paths = search.count_paths();
            let letters =
                paths.saturating_mul(search.levels.len() * (graph.label)(graph.start).len());
            ensure!(
                letters <= MAX_ANSWER_LETTERS,
                "this input has {}{} shortest ladders, which is over the limit of {} letters in an answer",
                if paths == usize::MAX { "over " } else { "" },
                thousands(paths),
                thousands(MAX_ANSWER_LETTERS),
            );
        }
        let mut paths = search.paths().map(|path| graph.labels(&path));
        Ok(match self {
            AnswerKind::Count { .. } if search.goal.is_none() => self.no_path(),
            AnswerKind::Count { .. } => self.count(search.distance()),
            AnswerKind::AnyPath => paths.next().unwrap_or_default().into(),
            AnswerKind::AllShortestPaths => paths.collect(),
        })
    }

    /// The answer for a path of this length, if the answer is a number.
    pub fn count(self, length: usize) -> Value {
        if let AnswerKind::Count { of_length, .. } = self {
            of_length(length).into()
        } else {
            Value::Null
        }
    }

    pub fn no_path(self) -> Value {
        match self {
            AnswerKind::Count { none, .. } => none.into(),
            _ => Value::Array(Vec::new()),
        }
    }
}
