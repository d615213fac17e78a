//! Common bugs in Go, and how its variants are combined. They share one package, so each variant's
//! number is added to its names.

use super::function_in;
use super::imports::top_level_names;
use crate::language::variants::{Shared, Variants, definitions, fill, node_classes};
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
        syntax.spliced(splices)
    },
    dispatch: |job, numbers| {
        let function = function_in(&job.language.parse(job.source), job);
        let case = |number| format!("{number}: {function}_{number},\n");
        let cases = String::from_iter(numbers.iter().map(case));
        fill(include_str!("templates/dispatch.go.in"), job, &[("$CASES", &cases)])
    },
};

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
    let is_of_node = |method: &Node| {
        let receiver = method.child_by_field_name("receiver").map_or(Vec::new(), descendants);
        receiver.into_iter().any(|part| node_classes.contains(&syntax.text(part)))
    };
    let methods = syntax.all(&["method_declaration"]).into_iter().filter(is_of_node);
    let methods = Vec::from_iter(methods.map(|method| syntax.field(method, "name")));

    let mut uses = syntax.all(&["identifier", "type_identifier", "field_identifier"]);
    uses.retain(|&name| {
        let names = if name.kind() == "field_identifier" { &methods } else { &top_level };
        names.contains(&syntax.text(name))
    });
    uses
}
