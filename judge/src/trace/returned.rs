//! Which statements give a function's result, and the code that keeps that result so that it can be read.

use crate::language::tracer::Tracer;
use crate::syntax::grammar::{Kind, Role};
use crate::syntax::{Node, Syntax, ancestors, descendants, field_name, parts};

/// The variable that holds the result in the copy.
pub const RESULT: &str = "trace_result_";

/// The start of a statement that keeps `value` in [`RESULT`]. There is none for a value that the code
/// shows already, such as `0`, nor where the language needs a type that the file does not give.
pub fn declaration(syntax: &Syntax, tracer: &Tracer, value: Node) -> Option<String> {
    let function = syntax.function_around(value)?;
    let result_type = syntax.result_type(function).replace(['\r', '\n'], " ");
    let is_constant = !descendants(value).into_iter().any(|part| syntax.is(part, Kind::Identifier));
    // Go lists several results, or a named one, like parameters.
    let is_list =
        function.child_by_field_name("result").is_some_and(|own| own.kind() == "parameter_list");
    let is_nameable = !["", "void", "()", "!"].contains(&result_type.trim())
        && !result_type.contains("impl ")
        && !is_list;
    (!is_constant && (is_nameable || !tracer.keep_returned.contains("$type")))
        .then(|| tracer.keep_returned.replace("$type", &result_type))
}

/// In Rust: whether the value of this last expression of a block is the value of its function.
pub fn is_tail(syntax: &Syntax, expression: Node) -> bool {
    let passes_value_on = |node: Node| {
        let Some(parent) = node.parent() else { return false };
        let is_last = parts(parent).last() == Some(&node);
        let is_arm =
            |own: Node| parts(own).last().is_some_and(|&body| syntax.has_role(body, Role::ArmBody));
        ["consequence", "alternative"].contains(&field_name(node))
            || is_arm(node)
            || is_last && is_arm(parent)
            || is_last
                && [Kind::Block, Kind::Else, Kind::Switch]
                    .iter()
                    .any(|&kind| syntax.is(parent, kind))
            || is_last
                && syntax.is(parent, Kind::ExpressionStatement)
                && !syntax.text(parent).ends_with(';')
    };
    let mut outward = [expression].into_iter().chain(ancestors(expression));
    outward
        .find(|&node| !passes_value_on(node))
        .is_some_and(|body| syntax.has_kind_of_parent(body, Kind::Function))
}
