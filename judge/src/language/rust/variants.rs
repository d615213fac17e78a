//! Common bugs in Rust, and how its variants are combined. Each variant is a module.

use super::signature::type_name;
use crate::language::variants::{Variants, fill};
use crate::language::{Job, declare};
use crate::syntax::{Node, ancestors};

pub static VARIANTS: Variants = Variants {
    swaps: &[
        ".. ..=",
        "pop_front pop_back",
        "push_back push_front",
        "contains remove insert",
        "any all",
        "pop clear",
        "unwrap unwrap_or_default",
        "is_some is_none",
        "MAX MIN",
        "first last",
        "filter take_while",
        "saturating_sub wrapping_sub",
    ],
    wrappers: &["$.clone()", "$.rev()", "($ - b'0')", "($ + b'0')", "($ - b'a')"],
    negation: "!$",
    tick: "crate::tick();",
    hoisted: &[],
    isolate: |job, syntax, mut splices, number| {
        let is_outward = |import: &Node| {
            ["use super", "use crate"].iter().any(|own| syntax.text(*import).starts_with(own))
        };
        splices.extend(
            syntax
                .all(&["use_declaration"])
                .into_iter()
                .filter(is_outward)
                .map(|import| syntax.blank(import)),
        );
        let own = syntax.function_named(job.signature.method);
        let is_method =
            own.into_iter().flat_map(ancestors).any(|outer| outer.kind() == "impl_item");
        let method =
            format!("{}{}", if is_method { "Solution::" } else { "" }, job.signature.method);
        let values = [
            ("$NUMBER", &*number.to_string()),
            ("$SOURCE", &syntax.spliced(splices)),
            ("$PARAMETERS", &parameters(job)),
            ("$METHOD", &method),
        ];
        fill(include_str!("templates/variant.rs.in"), job, &values)
    },
    dispatch: |job, numbers| {
        let cases = String::from_iter(
            numbers.iter().map(|number| format!("{number} => v{number}::judged,\n")),
        );
        let values = [("$PARAMETERS", &*parameters(job)), ("$CASES", &cases)];
        fill(include_str!("templates/dispatch.rs.in"), job, &values)
    },
};

fn parameters(job: &Job) -> String {
    declare(job.signature.parameters, |own| format!("{}: {}", own.names[0], type_name(own.shape)))
}
