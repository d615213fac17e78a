//! How JavaScript and TypeScript call their printer, `tracer.js`, which the worker loads.

use crate::language::tracer::{DEFAULT, Tracer};
use crate::syntax::grammar::Kind;
use crate::syntax::{Node, Splice, Syntax, descendants};

pub static TRACER: Tracer = Tracer {
    step: "traceStep_($probe)",
    value: "traceValue_($probe, () => $name)",
    operand: ("traceOperand_($probe, ", ")"),
    function_start: "try {",
    function_end: "} finally { traceReturn_(); }",
    keep_returned: "let trace_result_; trace_result_ = ",
    expand: |syntax| {
        syntax
            .find(Kind::Function)
            .into_iter()
            .filter_map(|own| with_return(syntax, own))
            .flatten()
            .collect()
    },
    ..DEFAULT
};

/// A recursion such as `const go = (n) => go(n - 1)` gets a `return` statement, and so has steps.
fn with_return(syntax: &Syntax, function: Node) -> Option<[Splice; 2]> {
    let body = function.child_by_field_name("body").filter(|&own| !syntax.is(own, Kind::Block))?;
    let name = syntax.text(syntax.name_of_function(function)?);
    let is_recursive = descendants(body).into_iter().any(|own| syntax.text(own) == name);
    let (start, end) = (body.start_byte(), body.end_byte());
    is_recursive.then(|| [(start..start, "{ return ".into()), (end..end, "; }".into())])
}
