//! Common bugs in C++, and how its variants are combined. Each variant is in a namespace.

use judge_core::model::Shape;
use judge_core::problem::{Class, Method};

use super::{reference, type_name};
use crate::language::variants::{Shared, Variants, arguments, definitions, fill, first_parameters};
use crate::language::{Job, declare, method_name};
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
        let arguments = arguments(&first_parameters(job));
        let (adapter, call) = match job.signature.class() {
            Some(class) => (
                fill_for_class(include_str!("templates/adapter.hpp.in"), job, class),
                format!("new Adapter_({arguments})"),
            ),
            None => {
                (String::new(), format!("Solution().{}({arguments})", method_name(&job.signature)))
            }
        };
        let values = [
            ("$NUMBER", &*number.to_string()),
            ("$DECLARATIONS", &for_each_own_function(syntax, unused)),
            ("$IMPORTS", &for_each_own_function(syntax, "using ::$; using std::$;")),
            ("$SOURCE", &syntax.spliced(splices)),
            ("$ADAPTER", &adapter),
            ("$PARAMETERS", &parameters(job)),
            ("$ANSWER", &answer_type(job)),
            ("$CALL", &call),
        ];
        fill(include_str!("templates/variant.hpp.in"), job, &values)
    },
    dispatch: |job, numbers| {
        let arguments = arguments(&first_parameters(job));
        let case = |number| format!("case {number}: return v{number}::judged({arguments});\n");
        let values = [
            ("$PARAMETERS", &*parameters(job)),
            ("$ANSWER", &answer_type(job)),
            ("$CASES", &String::from_iter(numbers.iter().map(case))),
        ];
        fill(include_str!("templates/dispatch.hpp.in"), job, &values)
    },
    class: |job, class| fill_for_class(include_str!("templates/class.hpp.in"), job, class),
};

/// Each of the methods passes its call on to `own_`.
fn fill_for_class(template: &str, job: &Job, class: &Class) -> String {
    let method = |own: &Method| {
        let (name, parameters) = (own.name_in_file, declare(own.parameters, reference));
        let (result, arguments) = (result_type(own.result), arguments(own.parameters));
        format!(
            "virtual {result} {name}({parameters}) {{ return ({result}) own_->{name}({arguments}); }}\n"
        )
    };
    let values = [
        ("$CLASS", class.name),
        ("$PARAMETERS", &parameters(job)),
        ("$METHODS", &String::from_iter(class.methods.iter().map(method))),
    ];
    fill(template, job, &values)
}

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

fn parameters(job: &Job) -> String {
    declare(&first_parameters(job), reference)
}

/// What `judged` returns.
fn answer_type(job: &Job) -> String {
    match job.signature.class() {
        Some(_) => "Judged_*".into(),
        None => result_type(job.signature.result()),
    }
}

fn result_type(result: Option<Shape>) -> String {
    result.map_or("void".into(), type_name)
}

/// In a namespace, a function such as `remove(int)` would hide the library's functions of that name.
/// So each variant imports the name, which an unused declaration makes sure exists.
fn for_each_own_function(syntax: &Syntax, template: &str) -> String {
    let functions = parts(syntax.root()).into_iter().filter(|&own| syntax.is(own, Kind::Function));
    let names = functions.filter_map(|function| syntax.name_of_function(function));
    let names = names.filter(|&name| name.kind() == "identifier" && syntax.text(name) != "main");
    names.map(|name| template.replace('$', syntax.text(name))).collect()
}
