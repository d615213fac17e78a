//! How JavaScript and TypeScript call their printer, `tracer.js`, which the worker loads.

use crate::language::tracer::{DEFAULT, Tracer};

pub static TRACER: Tracer = Tracer {
    step: "traceStep_($probe)",
    value: "traceValue_($probe, () => $name)",
    operand: ("traceOperand_($probe, ", ")"),
    function_start: "try {",
    function_end: "} finally { traceReturn_(); }",
    keep_returned: "let trace_result_; trace_result_ = ",
    ..DEFAULT
};
