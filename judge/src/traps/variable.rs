//! Where a variable is written and where it is read.

use crate::syntax::grammar::Kind;
use crate::syntax::{Node, Syntax};

pub struct Variable<'a> {
    pub syntax: &'a Syntax<'a>,
    /// The node that the trap's pattern matched.
    pub matched: Node<'a>,
    /// Each place in its scope that has its name, in the order of the text.
    pub uses: Vec<Node<'a>>,
}

impl<'a> Variable<'a> {
    /// Its declaration is one of them.
    pub fn writes(&self) -> Vec<Node<'a>> {
        self.uses.iter().copied().filter(|&name| self.is_write(name)).collect()
    }

    pub fn reads(&self) -> Vec<Node<'a>> {
        self.uses.iter().copied().filter(|&name| !self.is_write(name)).collect()
    }

    fn is_write(&self, name: Node) -> bool {
        let syntax = self.syntax;
        let is_statement = |node: Node| {
            syntax.text(syntax.statement_of(node)).trim_end_matches(';') == syntax.text(node)
        };
        // The value of `count++` is read, unless that is the whole statement.
        syntax.is_written(name)
            || name.parent().is_some_and(|own| syntax.is(own, Kind::Increment) && is_statement(own))
    }
}
