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
