//! Common bugs in JavaScript and TypeScript, and how their variants are combined.

use judge_core::problem::Site;

use super::{JAVASCRIPT, script};
use crate::language::variants::Variants;
use crate::language::{Job, method_name};
use crate::syntax::parts;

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
    hoisted: &[],
    isolate: |job, syntax, splices, number| {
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
    hoisted: &["import_statement"],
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

fn method(job: &Job) -> String {
    let name = method_name(&job.signature);
    match job.signature.site == Site::LintCode {
        true => format!("(a, b, c) => new Solution().{name}(a, b, c)"),
        false => name,
    }
}

fn dispatch(load: &str) -> String {
    format!("{}var judged = dispatcher((number) => {load});", include_str!("variants.js"))
}
