//! How Python calls its printer, `tracer.py`, which the worker loads.

use crate::language::tracer::{DEFAULT, Tracer};

pub static TRACER: Tracer = Tracer {
    step: "trace_step_($probe)",
    value: "trace_value_($probe, lambda: $name)",
    operand: ("trace_operand_($probe, ", ")"),
    function_start: "trace_call_ = TraceCall_()",
    keep_returned: "trace_result_ = ",
    is_indented: true,
    ..DEFAULT
};
