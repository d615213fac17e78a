//! What a traced copy has to leave out, because the compiler refused it.

use std::collections::BTreeMap;

use crate::syntax::grammar::Kind;
use crate::syntax::{Node, Syntax, last_line, line};

/// What is left out because of an error on one line. Each includes the one before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Omission {
    Nothing,
    Values,
    Statement,
    /// The function that holds the line.
    Function,
}

#[derive(Default)]
pub struct Omissions {
    by_line: BTreeMap<usize, Omission>,
    /// The file's own types are not made printable, and its macros are not expanded.
    pub types_and_macros: bool,
    pub all_values: bool,
}

impl Omissions {
    pub fn on(&self, line: usize) -> Omission {
        let everywhere = if self.all_values { Omission::Values } else { Omission::Nothing };
        self.by_line.get(&line).copied().unwrap_or(everywhere)
    }

    /// `lines` are those of the errors in the last build. Returns false if there is nothing more to
    /// leave out.
    pub fn add(&mut self, syntax: &Syntax, lines: &[usize]) -> bool {
        let functions = syntax.find(Kind::Function);
        let mut has_changed = false;
        for &number in lines {
            let holds_it =
                |&function: &Node| (line(function)..=last_line(function)).contains(&number);
            let next = match self.on(number) {
                _ if !functions.iter().any(holds_it) => continue,
                Omission::Nothing => Omission::Values,
                Omission::Values => Omission::Statement,
                Omission::Statement => Omission::Function,
                Omission::Function => continue,
            };
            self.by_line.insert(number, next);
            has_changed = true;
        }
        // An error with no line, or outside the functions, comes from a type or from the linker.
        has_changed
            || !std::mem::replace(&mut self.types_and_macros, true)
            || !std::mem::replace(&mut self.all_values, true)
    }
}
