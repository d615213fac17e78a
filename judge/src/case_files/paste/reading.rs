//! How much of a paste may be guessed.

use judge_core::problem::Problem;

#[derive(Clone, Copy, PartialEq)]
pub enum Reading {
    /// The problem's rules check every input and every answer, and its strings are plain words. So
    /// values are picked out of any text, and the rest is skipped.
    Forgiving,
    /// Nothing can check the values, and a string may hold anything. So text that could be a part of
    /// a value is read or refused, and never skipped.
    Strict,
}

impl Reading {
    pub fn of(problem: &Problem) -> Reading {
        if problem.lesson.is_some() { Reading::Forgiving } else { Reading::Strict }
    }
}
