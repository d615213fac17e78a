//! How Python calls its printer, `tracer.py`.

use crate::language::tracer::{DEFAULT, Tracer};

pub static TRACER: Tracer = Tracer {
    step: "trace_step_($probe)",
    value: "trace_value_($probe, lambda: $name)",
    function_start: "trace_call_ = TraceCall_()",
    is_indented: true,
    // The printer runs in a namespace of its own, so its names cannot clash with the solution's.
    add_printer: |source| {
        format!("exec({}, {{}})\n{source}", serde_json::Value::from(include_str!("tracer.py")))
    },
    ..DEFAULT
};
