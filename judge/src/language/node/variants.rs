//! Common bugs in JavaScript and TypeScript, and how their variants are combined.

use judge_core::problem::Form;

use super::{JAVASCRIPT, missing_class, script};
use crate::language::variants::{Shared, Variants, definitions, program_name};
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
        let script = script::of(&syntax.spliced(splices), &own_name(job))
            + &missing_class(&job.signature, syntax.source);
        format!("exports[{number}] = {};", serde_json::Value::from(script))
    },
    dispatch: |job, _| dispatch(job, &format!("module.load(exports[number], {:?})", own_name(job))),
    // The dispatcher returns the variant's own object.
    class: |_, _| String::new(),
};

/// TypeScript has to be compiled, so each variant is a function until [`deferred`] makes it a
/// string.
pub static OF_TYPESCRIPT: Variants = Variants {
    shared: |syntax, node_classes| {
        with_node_classes(Shared::of_kinds(syntax, &["import_statement"]), syntax, node_classes)
    },
    isolate: |job, syntax, mut splices, number| {
        splices.extend(script::without_exports(syntax));
        splices.extend(script::tests(syntax, &own_name(job)));
        format!(
            "exports[{number}] = () => {{ {}\n;return {} }};",
            syntax.spliced(splices),
            method(job)
        )
    },
    dispatch: |job, _| dispatch(job, "eval(exports[number])()"),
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

/// The name of the file's class or function.
fn own_name(job: &Job) -> String {
    job.signature.class().map_or_else(|| method_name(&job.signature), |class| class.name.into())
}

/// The file's function or class, or else what stands for it.
fn method(job: &Job) -> String {
    let name = own_name(job);
    let otherwise = match job.signature.form {
        Form::RoundTrip(class) => {
            let fields = class.methods.iter().map(|own| format!("{0} = {0};", own.name_in_file));
            format!("class {{ {} }}", String::from_iter(fields))
        }
        _ => format!("(...values) => new Solution().{name}(...values)"),
    };
    format!("typeof {name} == 'function' ? {name} : {otherwise}")
}

fn dispatch(job: &Job, load: &str) -> String {
    let (dispatcher, name) = (include_str!("variants.js"), program_name(job));
    format!("{dispatcher}var {name} = dispatcher((number) => {load});")
}
