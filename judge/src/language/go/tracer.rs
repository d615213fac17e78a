//! How Go calls its printer, `worker/tracer.go`. The name `fm_` stands for the worker's package.

use crate::language::tracer::{DEFAULT, Tracer};

pub static TRACER: Tracer = Tracer {
    step: "fm_.TraceStep($probe)",
    value: "fm_.TraceValue($probe, $name)",
    value_in_test: ("func() bool { fm_.TraceValue($probe, $name); return ", " }()"),
    function_start: "defer fm_.TraceReturn()",
    keep_returned: "var trace_result_ $type = ",
    ..DEFAULT
};
