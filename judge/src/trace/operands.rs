//! The parts of a condition whose values explain its result.
//!
//! The copy reports each one where the condition itself works it out. So no part runs twice, a part
//! that `&&` skips has no value, and a part after a call has the value that the call left.

use super::watched::Watcher;
use crate::language::tracer::Tracer;
use crate::regex::whole;
use crate::syntax::grammar::{Kind, Role};
use crate::syntax::{Node, Syntax, ancestors, children, descendants, parts};

const CONNECTIVES: [&str; 6] = ["&&", "||", "!", "and", "or", "not"];
const COMPARISONS: [&str; 12] =
    ["<", "<=", ">", ">=", "==", "!=", "===", "!==", "in", "not in", "is", "is not"];
/// The library's methods that say whether a collection has an item. The item says more than their result.
const TESTS_OF_AN_ITEM: &str =
    r"(has|contains|count|includes|equals|add|insert|remove|erase|delete)\w*";
/// The library's methods that look up one item.
const LOOK_UPS: &str = "get|find|at|charAt|indexOf";
/// The library's functions that give a value and change their argument.
const CHANGING_CALLS: &str = "Pop|Remove|exchange";

#[derive(Clone, Copy)]
pub struct Operand<'a> {
    pub node: Node<'a>,
    pub usage: Usage,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Usage {
    /// One side of a comparison.
    Compared,
    /// It counts as true or false by itself, as `seen[at]` does in `!seen[at]`.
    Tested,
    /// A variable in an index.
    Index,
    /// The `word` in `seen.has(word)`.
    Item,
}

/// The condition of an `if`, an `elif` or a loop, without its brackets.
pub fn condition_of<'a>(syntax: &Syntax, statement: Node<'a>) -> Option<Node<'a>> {
    let in_head = |part: Node<'a>| {
        part.child_by_field_name("condition").filter(|_| part.kind() == "for_clause")
    };
    let condition = statement.child_by_field_name("condition").or_else(|| {
        // Go's loops have a clause, or a condition in no field.
        let first = *parts(statement).first()?;
        in_head(first).or(syntax.is(first, Kind::Binary).then_some(first))
    })?;
    // C++ may have a statement in the same brackets.
    let has_set_up = condition.kind() == "condition_clause";
    let test = condition.child_by_field_name("value").filter(|_| has_set_up);
    Some(without_brackets(test.unwrap_or(condition)))
}

fn without_brackets(mut node: Node) -> Node {
    while let [inner] = parts(node)[..]
        && node.kind() == "parenthesized_expression"
    {
        node = inner;
    }
    node
}

pub struct Finder<'a, 'b> {
    pub syntax: &'a Syntax<'a>,
    pub tracer: &'a Tracer,
    pub watcher: &'b Watcher<'a>,
}

impl<'a> Finder<'a, '_> {
    /// In the order of the text. An operand comes before those inside it.
    pub fn operands(&self, condition: Node<'a>) -> Vec<Operand<'a>> {
        let condition = without_brackets(condition);
        let mut found = Vec::new();
        if self.has_sign(condition, &CONNECTIVES) {
            found.extend(parts(condition).into_iter().flat_map(|part| self.operands(part)));
        } else if self.has_sign(condition, &COMPARISONS) {
            for side in parts(condition) {
                // What follows `in` may be a large collection.
                let is_collection =
                    side.prev_sibling().is_some_and(|sign| self.syntax.text(sign).ends_with("in"));
                if !is_collection && !self.depends_on_order(side, condition) {
                    found.push(Operand { node: side, usage: Usage::Compared });
                }
                found.extend(self.inside(side, condition));
            }
        } else {
            if self.is_value(condition) && !self.calls_library(condition, TESTS_OF_AN_ITEM) {
                found.push(Operand { node: condition, usage: Usage::Tested });
            }
            found.extend(self.inside(condition, condition));
        }
        found.retain(|own| {
            self.may_vary(own.node) && (self.tracer.can_be_operand)(self.syntax, own.node)
        });
        found
    }

    /// Whether a loop moves its own bound, as it may in `k < queue.size()`.
    pub fn moves_bound(&self, body: Node, condition: Node) -> bool {
        let syntax = self.syntax;
        let [_, bound] = parts(condition)[..] else { return false };
        let Some(bound) = descendants(bound).into_iter().find(|&own| syntax.is_variable(own))
        else {
            return false;
        };
        let is_statement = |&node: &Node| {
            syntax.is(node, Kind::ExpressionStatement) || syntax.is(node, Kind::SimpleStatement)
        };
        let moves_it = |statement: Node| {
            let watched = self.watcher.in_parts(statement, &[statement]);
            watched.iter().any(|own| own.name == syntax.text(bound))
        };
        self.has_sign(condition, &COMPARISONS)
            && descendants(body).into_iter().filter(is_statement).any(moves_it)
    }

    /// The indexes and the items in one part of a test.
    fn inside(&self, part: Node<'a>, test: Node) -> Vec<Operand<'a>> {
        if !self.tracer.evaluates_in_order && self.may_change_something(test) {
            return Vec::new();
        }
        let (mut found, mut pending) = (Vec::new(), vec![part]);
        while let Some(node) = pending.pop() {
            if self.is_item(node) {
                found.push(Operand { node, usage: Usage::Item });
            } else if self.is_index(node) {
                found.push(Operand { node, usage: Usage::Index });
            }
            // A lambda or a comprehension runs many times in one test.
            if !self.syntax.is(node, Kind::Scope) {
                pending.extend(parts(node).into_iter().rev());
            }
        }
        found
    }

    fn is_index(&self, name: Node) -> bool {
        let syntax = self.syntax;
        let is_part_of_index = |&outer: &Node| {
            [Kind::Binary, Kind::Cast].iter().any(|&kind| syntax.is(outer, kind))
                || ["parenthesized_expression", "subscript_argument_list", "slice"]
                    .contains(&outer.kind())
        };
        let index = ancestors(name).take_while(is_part_of_index).last().unwrap_or(name);
        syntax.is_variable(name)
            && syntax.has_kind_of_parent(index, Kind::Index)
            && !syntax.has_role(index, Role::Receiver)
    }

    fn is_item(&self, node: Node) -> bool {
        let syntax = self.syntax;
        // In `seen.count({row, column})`, each part is an item.
        let item = node.parent().filter(|&own| syntax.is(own, Kind::Sequence)).unwrap_or(node);
        let Some(parent) = item.parent().filter(|_| self.is_value(node)) else { return false };
        if syntax.has_role(node, Role::Receiver) {
            return syntax.field(parent, "name") == "equals";
        }
        let takes_an_item =
            |call| self.calls_library(call, TESTS_OF_AN_ITEM) || self.calls_library(call, LOOK_UPS);
        syntax.is(parent, Kind::Arguments)
            && parts(parent).len() == 1
            && parent.parent().is_some_and(takes_an_item)
    }

    /// Whether a function can be given this node. That is not so for `let Some(x) = y`, or a lambda.
    fn is_value(&self, node: Node) -> bool {
        use Kind::{Binary, Call, Cast, Increment, Index, Member, Unary};
        let kinds = [Binary, Call, Cast, Increment, Index, Member, Unary];
        self.syntax.is_variable(node) || kinds.iter().any(|&kind| self.syntax.is(node, kind))
    }

    /// Otherwise the code shows its value already.
    fn may_vary(&self, node: Node) -> bool {
        let is_name = |own| self.syntax.is_variable(own) || self.syntax.is(own, Kind::This);
        descendants(node).into_iter().any(|own| is_name(own) || self.calls_own_function(own))
    }

    /// In Go and C++, `last < visit(node)` may read `last` before or after the call. To report it
    /// would decide which, and so could change the result.
    fn depends_on_order(&self, side: Node, comparison: Node) -> bool {
        let syntax = self.syntax;
        let can_be_changed_by = |other: Node| {
            let is_in_reach = |name: Node| {
                syntax.is(name, Kind::This)
                    || syntax.is_variable(name)
                        && (self.mentions(other, name) || self.is_shared(name))
            };
            other != side
                && self.may_change_something(other)
                && descendants(side).into_iter().any(is_in_reach)
        };
        // Calls keep their order.
        !self.tracer.evaluates_in_order
            && !self.calls_own_function(side)
            && parts(comparison).into_iter().any(can_be_changed_by)
    }

    /// Whether another function can name this variable.
    fn is_shared(&self, name: Node) -> bool {
        let is_function = |&node: &Node| self.syntax.is(node, Kind::Function);
        let inside = ancestors(name).find(is_function).map_or(Vec::new(), descendants);
        let mut lambdas = inside.into_iter().skip(1).filter(is_function);
        !self.watcher.is_local(name) || lambdas.any(|lambda| self.mentions(lambda, name))
    }

    fn mentions(&self, node: Node, name: Node) -> bool {
        descendants(node).into_iter().any(|own| self.syntax.text(own) == self.syntax.text(name))
    }

    fn may_change_something(&self, node: Node) -> bool {
        descendants(node).into_iter().any(|own| {
            self.syntax.is(own, Kind::Increment)
                || self.syntax.is_written(own)
                || self.calls_own_function(own)
                || self.calls_library(own, CHANGING_CALLS)
        })
    }

    fn calls_own_function(&self, call: Node) -> bool {
        self.callee(call).is_some_and(|name| {
            self.syntax.resolve(name).is_some()
                || self.syntax.function_named(self.syntax.text(name)).is_some()
        })
    }

    fn calls_library(&self, call: Node, names: &str) -> bool {
        self.callee(call).is_some_and(|name| whole(names).is_match(self.syntax.text(name)))
            && !self.calls_own_function(call)
    }

    /// The name of the function or the method, if this is a call.
    fn callee<'t>(&self, call: Node<'t>) -> Option<Node<'t>> {
        let callee =
            parts(call).into_iter().find(|&own| self.syntax.has_role(own, Role::Callee))?;
        Some(self.syntax.member_name(callee).unwrap_or(callee))
    }

    fn has_sign(&self, node: Node, signs: &[&str]) -> bool {
        (self.syntax.is(node, Kind::Binary) || self.syntax.is(node, Kind::Unary))
            && children(node).iter().any(|own| !own.is_named() && signs.contains(&own.kind()))
    }
}
