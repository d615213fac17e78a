//! Common bugs in C++, and how its variants are combined. Each variant is in a namespace.

use super::{reference, type_name};
use crate::language::variants::{Shared, Variants, definitions, fill};
use crate::language::{Job, arguments, declare, method_name};
use crate::syntax::grammar::Kind;
use crate::syntax::{Syntax, parts};

pub static VARIANTS: Variants = Variants {
    swaps: &[
        "front back",
        "push_back push_front",
        "pop_back pop_front clear",
        "begin end rbegin",
        "count erase insert",
        "greater less",
        "INT_MAX INT_MIN",
        "& &&",
        "| ||",
    ],
    wrappers: &["(int)$", "($ - '0')", "($ + '0')", "($ - 'a')", "($ + 'a')"],
    negation: "!$",
    tick: "tick_();",
    shared,
    isolate: |job, syntax, splices, number| {
        let unused = "void $(struct Unused_*); namespace std { void $(Unused_*); }";
        let values = [
            ("$NUMBER", &*number.to_string()),
            ("$DECLARATIONS", &for_each_own_function(syntax, unused)),
            ("$IMPORTS", &for_each_own_function(syntax, "using ::$; using std::$;")),
            ("$SOURCE", &syntax.spliced(splices)),
            ("$PARAMETERS", &declare(job.signature.parameters, reference)),
            ("$ANSWER", &result_type(job)),
            ("$METHOD", &method_name(&job.signature)),
        ];
        fill(include_str!("templates/variant.hpp.in"), job, &values)
    },
    dispatch: |job, numbers| {
        let case =
            |number| format!("case {number}: return v{number}::judged({});\n", arguments(job));
        let values = [
            ("$PARAMETERS", &*declare(job.signature.parameters, reference)),
            ("$ANSWER", &result_type(job)),
            ("$CASES", &String::from_iter(numbers.iter().map(case))),
        ];
        fill(include_str!("templates/dispatch.hpp.in"), job, &values)
    },
};

fn shared(syntax: &Syntax, node_classes: &[&str]) -> Shared {
    let mut shared = Shared::of_kinds(syntax, &["preproc_include"]);
    for class in definitions(syntax, &["struct_specifier", "class_specifier"], node_classes) {
        // Elsewhere it is only the name of a type, as in `struct ListNode* next`.
        if syntax.has_kind_of_parent(class, Kind::Declarations) {
            shared.add(&format!("{};", syntax.text(class)), syntax.blank(class));
        }
    }
    shared
}

fn result_type(job: &Job) -> String {
    if job.signature.is_in_place { "void".into() } else { type_name(job.signature.answer) }
}

/// In a namespace, a function such as `remove(int)` would hide the library's functions of that name.
/// So each variant imports the name, which an unused declaration makes sure exists.
fn for_each_own_function(syntax: &Syntax, template: &str) -> String {
    let functions = parts(syntax.root()).into_iter().filter(|&own| syntax.is(own, Kind::Function));
    let names = functions.filter_map(|function| syntax.name_of_function(function));
    let names = names.filter(|&name| name.kind() == "identifier" && syntax.text(name) != "main");
    names.map(|name| template.replace('$', syntax.text(name))).collect()
}
