//! A file's variables, and what can be guessed about their types without a compiler.

use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

use crate::syntax::grammar::{Kind, Role};
use crate::syntax::{Node, Syntax, parts};

pub struct Variables<'a> {
    /// Every place where a variable is declared or used, in the order of the text.
    pub mentions: Vec<(Node<'a>, &'a str)>,
    /// Each declared name, with the bytes in which it can be used.
    scopes: Vec<(&'a str, Range<usize>)>,
    collections: HashSet<&'a str>,
    numbers: HashSet<&'a str>,
}

impl<'a> Variables<'a> {
    pub fn of(syntax: &Syntax<'a>, nodes: &[Node<'a>]) -> Variables<'a> {
        let is_variable = |&node: &Node| syntax.is_variable(node) && syntax.text(node) != "self";
        let mentions = Vec::from_iter(
            nodes.iter().copied().filter(is_variable).map(|node| (node, syntax.text(node))),
        );
        let names_where = |test: &dyn Fn(Node) -> bool| -> HashSet<&str> {
            mentions.iter().filter(|(node, _)| test(*node)).map(|(_, name)| *name).collect()
        };
        let collections = names_where(&|node| syntax.has_role(node, Role::Receiver));
        let numbers = &names_where(&|node| is_beside_a_number(syntax, node)) - &collections;
        let declared = mentions.iter().filter(|(node, _)| syntax.is_declared(*node));
        let scopes = declared
            .filter_map(|&(node, name)| Some((name, usable_range(syntax, node)?)))
            .collect();
        Variables { mentions, scopes, collections, numbers }
    }

    pub fn is_variable(&self, node: Node) -> bool {
        self.mentions.iter().any(|(own, _)| *own == node)
    }

    pub fn is_collection(&self, name: &str) -> bool {
        self.collections.contains(name)
    }

    pub fn is_number(&self, name: &str) -> bool {
        self.numbers.contains(name)
    }

    pub fn visible_at(&self, node: Node) -> BTreeSet<&'a str> {
        self.scopes
            .iter()
            .filter(|(_, scope)| scope.contains(&node.start_byte()))
            .map(|(name, _)| *name)
            .collect()
    }

    /// Nobody writes a number in place of a collection.
    pub fn may_be_confused(&self, one: &str, other: &str) -> bool {
        let differ_in_type = |a, b| self.is_number(a) && self.is_collection(b);
        one != other && !differ_in_type(one, other) && !differ_in_type(other, one)
    }
}

/// A field, a parameter or the variable of a comprehension can be used before its declaration.
fn usable_range(syntax: &Syntax, declared: Node) -> Option<Range<usize>> {
    let (scope, statement) =
        (syntax.resolve(declared)?.scope.clone(), syntax.statement_of(declared));
    let is_inside_statement = scope.start > statement.start_byte();
    if is_inside_statement || syntax.has_kind_of_parent(statement, Kind::Declarations) {
        return Some(scope);
    }
    Some(declared.end_byte()..scope.end)
}

/// Whether the variable is given a number, or is combined or compared with one.
fn is_beside_a_number(syntax: &Syntax, node: Node) -> bool {
    let is_number = |other: Node| {
        let text = syntax.text(other);
        text.parse::<i64>().is_ok() || text.starts_with("range(") || text.starts_with("len(")
    };
    let whole = syntax.whole_pattern(node);
    let beside = [node, whole].into_iter().filter_map(|own| own.parent()).flat_map(parts);
    (syntax.is_written(node) || syntax.has_kind_of_parent(node, Kind::Binary))
        && beside.into_iter().any(is_number)
}
