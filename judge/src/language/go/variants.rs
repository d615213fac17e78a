//! Common bugs in Go, and how its variants are combined. They share one package, so each variant's
//! number is added to its names.

use judge_core::problem::{Class, Parameter};

use super::function_in;
use super::imports::top_level_names;
use crate::language::Job;
use crate::language::variants::{Shared, Variants, arguments, definitions, fill, node_classes};
use crate::syntax::{Node, Syntax, descendants};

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
    shared,
    isolate: |job, syntax, mut splices, number| {
        let own_names = own_names(syntax, &node_classes(job)).into_iter();
        splices
            .extend(own_names.map(|name| (name.end_byte()..name.end_byte(), format!("_{number}"))));
        let constructor =
            job.signature.class().map(|class| constructor(job, syntax, class, number));
        syntax.spliced(splices) + &constructor.unwrap_or_default()
    },
    dispatch: |job, numbers| {
        let function = match job.signature.class() {
            Some(_) => "judged".into(),
            None => function_in(&job.language.parse(job.source), job),
        };
        let case = |number| format!("{number}: {function}_{number},\n");
        let cases = String::from_iter(numbers.iter().map(case));
        fill(include_str!("templates/dispatch.go.in"), job, &[("$CASES", &cases)])
    },
    class,
};

/// A function that makes the variant's object, and puts a pointer to it in a `Judged_`.
fn constructor(job: &Job, syntax: &Syntax, class: &Class, number: usize) -> String {
    let own = definitions(syntax, &["function_declaration"], &[class.constructor.name_in_file]);
    let (parameters, object, pointer) = match own.first() {
        None => (String::new(), format!("{}_{number}{{}}", class.name), "&own"),
        Some(&own) => {
            let names = syntax.parameters(own).into_iter().zip(class.constructor.parameters);
            let declaration = |(name, parameter): (Node, &Parameter)| {
                let written = name.parent().map_or("", |whole| syntax.field(whole, "type"));
                format!("{} {written}, ", parameter.names[0])
            };
            let arguments = arguments(class.constructor.parameters);
            (
                names.map(declaration).collect(),
                format!("{}_{number}({arguments})", class.constructor.name_in_file),
                if syntax.field(own, "result").starts_with('*') { "own" } else { "&own" },
            )
        }
    };
    let values = [
        ("$NUMBER", &*number.to_string()),
        ("$PARAMETERS", &parameters),
        ("$OBJECT", &object),
        ("$POINTER", pointer),
    ];
    fill(include_str!("templates/adapter.go.in"), job, &values)
}

/// The methods have the types that the unedited file gives them.
fn class(job: &Job, class: &Class) -> String {
    let syntax = job.language.parse(job.source);
    let names = Vec::from_iter(class.methods.iter().map(|own| own.name_in_file));
    let mut methods = definitions(&syntax, &["method_declaration"], &names);
    methods.retain(|&method| has_receiver(&syntax, method, &[class.name]));
    let declaration = |method| {
        ["name", "parameters", "result"].map(|part| syntax.field(method, part)).concat() + "\n"
    };
    let declarations = String::from_iter(methods.into_iter().map(declaration));
    fill(include_str!("templates/class.go.in"), job, &[("$METHODS", &declarations)])
}

fn has_receiver(syntax: &Syntax, method: Node, types: &[&str]) -> bool {
    let receiver = method.child_by_field_name("receiver").map_or(Vec::new(), descendants);
    receiver.into_iter().any(|part| types.contains(&syntax.text(part)))
}

fn shared(syntax: &Syntax, node_classes: &[&str]) -> Shared {
    let mut shared = Shared::of_kinds(syntax, &["package_clause", "import_declaration"]);
    for class in definitions(syntax, &["type_spec"], node_classes) {
        // What is left must be a declaration, whether or not the type is in a group.
        shared.add(&format!("type {}", syntax.text(class)), (class.byte_range(), "_ int".into()));
    }
    shared
}

/// Each use of a name that would be the same in every variant. A method of a shared type is one.
fn own_names<'t>(syntax: &'t Syntax, node_classes: &[&str]) -> Vec<Node<'t>> {
    let mut top_level = top_level_names(syntax);
    top_level.retain(|name| !["init", "_"].contains(name) && !node_classes.contains(name));
    let is_of_node = |&method: &Node| has_receiver(syntax, method, node_classes);
    let methods = syntax.all(&["method_declaration"]).into_iter().filter(is_of_node);
    let methods = Vec::from_iter(methods.map(|method| syntax.field(method, "name")));

    let mut uses = syntax.all(&["identifier", "type_identifier", "field_identifier"]);
    uses.retain(|&name| {
        let names = if name.kind() == "field_identifier" { &methods } else { &top_level };
        names.contains(&syntax.text(name))
    });
    uses
}
