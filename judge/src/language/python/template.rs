//! How LeetCode writes a template in Python.

use judge_core::model::{Nodes, Shape};
use judge_core::problem::{Collection, Site};

use super::type_name;
use crate::language::camel_case;
use crate::language::template::{Function, Style, class_name, indented, is_list_of_links};

pub static STYLE: Style = Style {
    spell: |signature, name| match signature.site {
        Site::LintCode => name.into(),
        _ => camel_case(name),
    },
    header,
    definition: |function| {
        format!("{}\n    raise NotImplementedError(\"not yet implemented\")\n", header(function))
    },
    enclose: |signature, code| format!("class {}:\n{}", class_name(signature), indented(code)),
    imports,
    field: |name, shape| format!("{name}: {}", annotation(shape, Collection::Usual)),
    new_node: "$(val)",
    class_of_nodes: |nodes| nodes.class,
};

fn header(function: &Function) -> String {
    let parameters = function.parameters.iter();
    let parameters = String::from_iter(
        parameters
            .map(|own| format!(", {}: {}", own.names[0], annotation(own.shape, own.collection))),
    );
    if function.is_constructor {
        return format!("def __init__(self{parameters}):");
    }
    let result = function.result.map_or("None".into(), |own| annotation(own, Collection::Usual));
    format!("def {}(self{parameters}) -> {result}:", function.name)
}

fn annotation(shape: Shape, collection: Collection) -> String {
    match (shape, collection, shape.nodes()) {
        _ if is_list_of_links(shape) => type_name(shape),
        (Shape::List(item), Collection::Set, _) => format!("Set[{}]", type_name(*item)),
        (Shape::List(item), ..) => format!("List[{}]", annotation(*item, Collection::Usual)),
        // LeetCode may define `Node` only after the solution, so its name is in quotes.
        (.., Some(nodes)) if nodes.class == Nodes::UNKNOWN.class => "Optional[\"Node\"]".into(),
        (.., Some(nodes)) if !nodes.is_one_node() => format!("Optional[{}]", nodes.class),
        _ => type_name(shape),
    }
}

fn imports(code: &str) -> String {
    let is_used = |name: &&str| code.contains(&format!("{name}["));
    match Vec::from_iter(["List", "Optional", "Set"].into_iter().filter(is_used)).as_slice() {
        [] => String::new(),
        names => format!("from typing import {}\n\n", names.join(", ")),
    }
}
