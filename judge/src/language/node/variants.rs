//! Common bugs in JavaScript and TypeScript, and how their variants are combined.

use super::{JAVASCRIPT, script};
use crate::language::variants::{Shared, Variants, definitions};
use crate::language::{Job, method_name};
use crate::syntax::{Syntax, parts};

/// Each variant is a string, which the worker loads when it is called.
pub static OF_JAVASCRIPT: Variants = Variants {
    swaps: &[
        "=== !==",
        "of in",
        "pop shift",
        "push unshift add concat",
        "length size",
        "has includes get delete",
        "add delete",
        "indexOf includes",
        "map flatMap",
        "keys values entries",
        "floor ceil round",
        "Number parseInt",
        "slice splice substr",
        "var let",
        "const let",
        "some every",
        "?? ||",
    ],
    wrappers: &[
        "[...$]",
        "new Set($)",
        "[$]",
        "...$",
        "[...$].reverse()",
        "Number($)",
        "String($)",
        "$.join(\"\")",
        "$.split(\"\")",
        "($ || [])",
        "$[0]",
    ],
    negation: "!$",
    tick: "tick_();",
    shared: |syntax, node_classes| with_node_classes(Shared::default(), syntax, node_classes),
    isolate: |job, syntax, mut splices, number| {
        splices.extend(script::without_exports(syntax));
        let script = script::of(&syntax.spliced(splices), &method_name(&job.signature));
        format!("exports[{number}] = {};", serde_json::Value::from(script))
    },
    dispatch: |job, _| {
        dispatch(&format!("module.load(exports[number], {:?})", method_name(&job.signature)))
    },
};

/// TypeScript has to be compiled, so each variant is a function until [`deferred`] makes it a
/// string.
pub static OF_TYPESCRIPT: Variants = Variants {
    shared: |syntax, node_classes| {
        with_node_classes(Shared::of_kinds(syntax, &["import_statement"]), syntax, node_classes)
    },
    isolate: |job, syntax, mut splices, number| {
        splices.extend(script::without_exports(syntax));
        splices.extend(script::tests(syntax, &method_name(&job.signature)));
        format!(
            "exports[{number}] = () => {{ {}\n;return {} }};",
            syntax.spliced(splices),
            method(job)
        )
    },
    dispatch: |_, _| dispatch("eval(exports[number])()"),
    ..OF_JAVASCRIPT
};

/// The types of variants are not checked, so one of them may have an error that would stop all of
/// them from loading.
pub fn deferred(compiled: &str) -> String {
    let syntax = JAVASCRIPT.parse(compiled);
    let assigned = parts(syntax.root())
        .into_iter()
        .flat_map(parts)
        .filter(|node| syntax.text(*node).starts_with("exports["));
    let functions = assigned.filter_map(|assignment| assignment.child_by_field_name("right"));
    syntax.spliced(functions.map(|function| {
        (function.byte_range(), serde_json::Value::from(syntax.text(function)).to_string())
    }))
}

/// The file's own classes of nodes replace the global ones that the worker provides.
fn with_node_classes(mut shared: Shared, syntax: &Syntax, node_classes: &[&str]) -> Shared {
    let kinds = ["class_declaration", "function_declaration", "variable_declarator"];
    for class in definitions(syntax, &kinds, node_classes) {
        let name = syntax.field(class, "name");
        let (code, what_is_left) = match class.child_by_field_name("value") {
            Some(value) => (syntax.text(value), format!("{name} = globalThis.{name}")),
            None => (syntax.text(class), ";".into()),
        };
        shared.add(&format!("globalThis.{name} = {code};"), (class.byte_range(), what_is_left));
    }
    shared
}

/// The file's function, or else the method of its class `Solution`.
fn method(job: &Job) -> String {
    let name = method_name(&job.signature);
    format!(
        "typeof {name} == 'function' ? {name} : (...values) => new Solution().{name}(...values)"
    )
}

fn dispatch(load: &str) -> String {
    format!("{}var judged = dispatcher((number) => {load});", include_str!("variants.js"))
}
