//! Which variables a statement may change, and so have to be read.

use std::collections::HashSet;

use crate::language::tracer::Tracer;
use crate::syntax::grammar::{Kind, Role};
use crate::syntax::{Node, Syntax, ancestors, children, descendants, parts};

/// A variable or a field of `self`, as the source writes it.
#[derive(Clone)]
pub struct Watched<'a> {
    pub name: &'a str,
    pub access: Access,
    /// Whether each call of the function has its own.
    pub is_local: bool,
}

#[derive(Clone, Copy, PartialEq, PartialOrd, Eq, Ord)]
pub enum Access {
    /// It is declared here.
    Declared,
    /// It is assigned as a whole. It may have no value before, so it is read only afterwards.
    Assigned,
    /// It may be changed in place, so it is read before and after.
    MayChange,
    /// It may be changed in place, and it may have no value before.
    MayBeFilled,
}

pub struct Watcher<'a> {
    syntax: &'a Syntax<'a>,
    tracer: &'a Tracer,
    /// Names that are assigned and never declared, as JavaScript allows.
    undeclared: HashSet<&'a str>,
}

impl<'a> Watcher<'a> {
    pub fn new(syntax: &'a Syntax<'a>, tracer: &'a Tracer) -> Watcher<'a> {
        let is_undeclared =
            |&name: &Node| syntax.is_written(name) && syntax.resolve(name).is_none();
        let undeclared = syntax
            .find(Kind::Identifier)
            .into_iter()
            .filter(is_undeclared)
            .map(|name| syntax.text(name));
        Watcher { syntax, tracer, undeclared: undeclared.filter(|name| *name != "_").collect() }
    }

    /// The variables that these parts of `statement` may change, each once.
    pub fn in_parts(&self, statement: Node, parts: &[Node]) -> Vec<Watched<'a>> {
        let (mut found, mut pending) =
            (Vec::<Watched>::new(), Vec::from_iter(parts.iter().rev().copied()));
        while let Some(node) = pending.pop() {
            // The statements of a nested block have probes of their own.
            if self.syntax.is(node, Kind::Block) || self.syntax.is(node, Kind::Declarations) {
                continue;
            }
            pending.extend(children(node).into_iter().rev());
            let Some(own) = self.watch(statement, node) else { continue };
            let viewed =
                self.viewed_through(statement, node).filter(|_| own.access >= Access::MayChange);
            for watched in [own].into_iter().chain(viewed) {
                match found.iter_mut().find(|other| other.name == watched.name) {
                    Some(other) => other.access = other.access.min(watched.access),
                    None => found.push(watched),
                }
            }
        }
        found
    }

    fn watch(&self, statement: Node, node: Node) -> Option<Watched<'a>> {
        let syntax = self.syntax;
        let is_self = syntax.is(node, Kind::This)
            || syntax.is(node, Kind::Identifier) && syntax.text(node) == "self";
        let place = if is_self { self.field_of_self(node)? } else { node };
        if !is_self && !self.is_visible(statement, node) {
            return None;
        }
        let access = if syntax.is_declared(place)
            && !syntax.has_role(syntax.whole_pattern(place), Role::Assigned)
        {
            Access::Declared
        } else if syntax.is_written(place) || syntax.has_kind_of_parent(place, Kind::Increment) {
            Access::Assigned
        } else if self.is_used_in_place(place) {
            let starts_empty = syntax
                .declaration_of(place)
                .is_some_and(|declared| self.starts_with_no_value(declared));
            if starts_empty && !syntax.has_role(place, Role::Receiver) {
                Access::MayBeFilled
            } else {
                Access::MayChange
            }
        } else {
            return None;
        };
        let is_readable = access != Access::Declared || !self.starts_with_no_value(place);
        let is_a_function =
            self.value_given_to(place).is_some_and(|value| syntax.is(value, Kind::Function));
        let watched = Watched { name: syntax.text(place), access, is_local: self.is_local(place) };
        (is_readable && !is_a_function && (self.tracer.can_read_after)(syntax, place))
            .then_some(watched)
    }

    /// `words`, for a variable that was declared as `words.iterator()`.
    fn viewed_through(&self, statement: Node, view: Node) -> Option<Watched<'a>> {
        let value = descendants(self.value_given_to(self.syntax.declaration_of(view)?)?);
        let is_view_method =
            |&node: &Node| self.tracer.view_methods.contains(&self.syntax.text(node));
        let collection = *value.iter().find(|&&node| {
            self.syntax.has_role(node, Role::Receiver) && self.syntax.is_variable(node)
        })?;
        self.watch(statement, collection).filter(|_| value.iter().any(is_view_method))
    }

    /// `self.name`, unless that is a method which is called.
    fn field_of_self<'t>(&self, this: Node<'t>) -> Option<Node<'t>> {
        this.parent().filter(|&member| {
            self.syntax.is(member, Kind::Member) && !self.syntax.has_role(member, Role::Callee)
        })
    }

    /// A variable of a lambda or a comprehension cannot be read from the statement around it.
    fn is_visible(&self, statement: Node, name: Node) -> bool {
        match self.syntax.resolve(name) {
            Some(own) => {
                own.is_variable
                    && own.scope.start <= statement.start_byte()
                    && statement.end_byte() <= own.scope.end
            }
            None => {
                self.undeclared.contains(self.syntax.text(name))
                    && self.syntax.is_global(name, &[self.syntax.text(name)])
            }
        }
    }

    pub fn is_local(&self, name: Node) -> bool {
        let function = self.syntax.function_around(name);
        self.syntax
            .resolve(name)
            .zip(function)
            .is_some_and(|(own, function)| own.scope.start >= function.start_byte())
    }

    /// As in `queue.push(…)`, `grid[r][c] = 1`, `visit(seen)` or `*count += 1`.
    fn is_used_in_place(&self, name: Node) -> bool {
        let syntax = self.syntax;
        let whole = name.parent().filter(|&parent| syntax.is(parent, Kind::Unary)).unwrap_or(name);
        syntax.has_role(name, Role::Receiver)
            || syntax.has_kind_of_parent(whole, Kind::Arguments)
            || syntax.is_written(whole)
    }

    /// As in `int best;`.
    fn starts_with_no_value(&self, declared: Node) -> bool {
        // The head of a `for` loop has a declaration that is in no block.
        let is_declaration = |&outer: &Node| self.syntax.is(outer, Kind::SimpleStatement);
        let Some(statement) = ancestors(declared).find(is_declaration) else { return false };
        let is_parameter = ancestors(declared)
            .take_while(|&outer| outer != statement)
            .any(|outer| self.syntax.is(outer, Kind::Function));
        // C++ parses `vector<int> best(n)` like the declaration of a function.
        let has_arguments = self.syntax.text(self.syntax.whole_pattern(declared)).ends_with(')');
        !has_arguments
            && self.syntax.statement_of(declared).start_byte() <= statement.start_byte()
            && !is_parameter
            && self.value_given_to(declared).is_none()
    }

    fn value_given_to<'t>(&self, name: Node<'t>) -> Option<Node<'t>> {
        let whole = self.syntax.whole_pattern(name);
        let mut beside = [Some(whole), whole.parent()].into_iter().flatten().flat_map(parts);
        beside.find(|&node| self.syntax.is_written(name) && self.syntax.has_role(node, Role::Value))
    }
}
