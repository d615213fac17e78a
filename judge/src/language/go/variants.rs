//! Common bugs in Go, and how its variants are combined. They share one package, so each variant's
//! number is added to its names.

use judge_core::problem::Parameter;

use super::imports::top_level_names;
use super::{function_in, parameter_type};
use crate::language::variants::{Variants, fill};
use crate::language::{arguments, declare};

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
        (r"_, (\w+) := range (.+)", "$1 := range $2"),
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
        let values = [
            ("$NUMBER", &*number.to_string()),
            ("$SOURCE", &syntax.spliced(splices)),
            ("$METHOD", &function),
        ];
        fill(include_str!("templates/variant.go.in"), job, &values)
    },
    dispatch: |job, numbers| {
        let case = |number| format!("case {number}: return variant_{number}({})\n", arguments(job));
        let parameter = |own: &Parameter| format!("{} {}", own.names[0], parameter_type(own));
        let values = [
            ("$PARAMETERS", &*declare(job.signature.parameters, parameter)),
            ("$CASES", &String::from_iter(numbers.iter().map(case))),
        ];
        fill(include_str!("templates/dispatch.go.in"), job, &values)
    },
};
