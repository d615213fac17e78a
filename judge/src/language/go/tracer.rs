//! How Go calls its printer, `worker/tracer.go`. The name `fm_` stands for the worker's package.

use crate::language::tracer::{DEFAULT, Tracer};
use crate::syntax::{Node, Syntax, descendants};

pub static TRACER: Tracer = Tracer {
    step: "fm_.TraceStep($probe)",
    value: "fm_.TraceValue($probe, $name)",
    operand: ("fm_.TraceOperand($probe, ", ")"),
    can_be_operand: |syntax, operand| !is_constant(syntax, operand),
    evaluates_in_order: false,
    function_start: "defer fm_.TraceReturn()",
    keep_returned: "var trace_result_ $type = ",
    ..DEFAULT
};

/// A constant takes its type from the other side of a comparison, which it cannot do inside a call.
fn is_constant(syntax: &Syntax, operand: Node) -> bool {
    let mut declarations =
        descendants(operand).into_iter().filter_map(|name| syntax.declaration_of(name)?.parent());
    declarations.all(|own| own.kind() == "const_spec")
}
