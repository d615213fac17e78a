//! Common bugs in Java, and how its variants are combined. Each variant is inside an interface,
//! which makes its classes static.

use super::parameter_type;
use crate::language::variants::{Variants, fill};
use crate::language::{Job, arguments, declare, method_name};
use crate::syntax::ancestors;

pub static VARIANTS: Variants = Variants {
    swaps: &[
        "poll peek pop pollLast",
        "remove contains add",
        "offer push",
        "add addFirst",
        "addFirst addLast",
        "getFirst getLast",
        "offerFirst offerLast",
        "removeFirst removeLast clear",
        "pollFirst pollLast",
        "put putIfAbsent",
        "containsKey containsValue",
        "MAX_VALUE MIN_VALUE",
        "LinkedList PriorityQueue",
        "ArrayList HashSet",
    ],
    wrappers: &[
        "new ArrayList<>($)",
        "new HashSet<>($)",
        "$.clone()",
        "(char) ($)",
        "($ - '0')",
        "($ + '0')",
        "($ - 'a')",
    ],
    negation: "!$",
    tick: "StepLimit_.tick();",
    hoisted: &["import_declaration", "package_declaration"],
    isolate: |job, syntax, splices, number| {
        let name = method_name(&job.signature);
        let method = syntax.function_named(&name);
        let classes = method
            .into_iter()
            .flat_map(ancestors)
            .filter(|outer| outer.kind() == "class_declaration");
        let mut made =
            Vec::from_iter(classes.map(|class| format!("new {}().", syntax.field(class, "name"))));
        made.reverse();
        let values = [
            ("$NUMBER", &*number.to_string()),
            ("$SOURCE", &syntax.spliced(splices)),
            ("$PARAMETERS", &parameters(job)),
            ("$METHOD", &(made.concat() + &name)),
        ];
        fill(include_str!("templates/variant.java.in"), job, &values)
    },
    dispatch: |job, numbers| {
        let case =
            |number| format!("case {number}: return V{number}.judged({});\n", arguments(job));
        let cases = String::from_iter(numbers.iter().map(case));
        let values = [("$PARAMETERS", &*parameters(job)), ("$CASES", &cases)];
        fill(include_str!("templates/dispatch.java.in"), job, &values)
    },
};

fn parameters(job: &Job) -> String {
    declare(job.signature.parameters, |own| format!("{} {}", parameter_type(own), own.names[0]))
}
