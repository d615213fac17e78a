//! Common bugs in Go, and how its variants are combined. They share one package, so each variant's
//! number is added to its names.

use super::imports::top_level_names;
use super::{function_in, parameter_type, type_name};
use crate::language::variants::Variants;
use crate::language::{Job, arguments, declare};

pub static VARIANTS: Variants = Variants {
    swaps: &[":= ="],
    wrappers: &[
        "append([]string{}, $...)",
        "append([]byte{}, $...)",
        "($ - '0')",
        "($ + '0')",
        "($ - 'a')",
    ],
    negation: "!$",
    rewrites: &[
        (r"make\((\[\]\S+), ([^,]+)\)", "make($1, 0, $2)"),
        (r"(\w+) := range (.+)", "_, $1 := range $2"),
        (r"_, (\w+) := range (.+)", "$1 := range $2"),
        (r"(\w+) (:?=) (\w+)\[0\]", "$1 $2 $3[0]; $3 = $3[1:]"),
        (r"(\w+)\[:0\]", "nil"),
        (r"(\w+)\[:len\(\w+\) ?- ?1\]", "$1[1:]"),
        (r"(\w+)\[len\(\w+\) ?- ?1\]", "$1[0]"),
        (r"(?s)for (\w+) := 0; (\w+) < ([^;]+);(.+)", "for $1, atFirst := 0, $3; $2 < atFirst;$4"),
        (r"(\w+) != \w+", "$1 != \"\""),
        (r"(\w+\[\w+\]) == 0", "_, ok := $1; !ok"),
    ],
    tick: "tick_();",
    hoisted: &["package_clause", "import_declaration"],
    isolate: |job, syntax, mut splices, number| {
        let mut names = top_level_names(syntax);
        let function = function_in(syntax, job);
        names.retain(|name| !["init", "_"].contains(name));
        let uses = syntax.all(&["identifier", "type_identifier"]).into_iter();
        let uses = uses.filter(|&name| names.contains(&syntax.text(name)));
        splices.extend(uses.map(|name| (name.end_byte()..name.end_byte(), format!("_{number}"))));
        format!("{}\nvar variant_{number} = {function}_{number}", syntax.spliced(splices))
    },
    dispatch: |job: &Job, numbers| {
        let case = |number| format!("case {number}: return variant_{number}({})\n", arguments(job));
        format!(
            "{}func judged({}, variant int, steps int) {} {{ stepsLeft_ = steps; switch variant {{ {} }}; panic(0) }}",
            include_str!("solution/step_limit.go").trim_start_matches("package solution"),
            declare(job.signature.parameters, |own| format!(
                "{} {}",
                own.names[0],
                parameter_type(own)
            )),
            type_name(job.signature.answer),
            String::from_iter(numbers.iter().map(case))
        )
    },
};
