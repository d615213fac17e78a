//! How Java calls its printer, `Tracer_.java`.

use crate::language::tracer::{DEFAULT, Tracer};

pub static TRACER: Tracer = Tracer {
    step: "Tracer_.step($probe)",
    value: "Tracer_.value($probe, $name)",
    operand: ("Tracer_.operand($probe, ", ")"),
    function_start: "try {",
    function_end: "} finally { Tracer_.endCall(); }",
    view_methods: &[
        "iterator",
        "listIterator",
        "descendingIterator",
        "keySet",
        "values",
        "subList",
    ],
    add_printer: |source| source + "\n" + include_str!("Tracer_.java"),
    ..DEFAULT
};
