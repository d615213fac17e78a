//! How LeetCode writes a template in Java.

use judge_core::model::Shape;
use judge_core::problem::{Collection, Parameter};

use super::{boxed, type_name};
use crate::language::template::{Function, Style, class_name, indented, with_body};
use crate::language::{camel_case, declare};

const NOT_IMPLEMENTED: &str = "throw new UnsupportedOperationException(\"not yet implemented\");";

pub static STYLE: Style = Style {
    spell: |_, name| camel_case(name),
    header,
    definition: |function| with_body(&header(function), NOT_IMPLEMENTED),
    enclose: |signature, code| {
        format!("class {} {{\n{}}}\n", class_name(signature), indented(code))
    },
    imports: |_| "import java.util.*;\n".into(),
    field: |name, shape| format!("{} {name}", type_name(shape)),
    new_node: "new $(val)",
    class_of_nodes: |nodes| nodes.class,
};

fn header(function: &Function) -> String {
    let one =
        |own: &Parameter| format!("{} {}", stored_as(own.shape, own.collection), own.names[0]);
    let result = match function.result {
        _ if function.is_constructor => String::new(),
        Some(shape) => stored_as(shape, function.result_collection) + " ",
        None => "void ".into(),
    };
    format!("public {result}{}({})", function.name, declare(&function.parameters, one))
}

fn stored_as(shape: Shape, collection: Collection) -> String {
    match (shape, collection) {
        (Shape::List(item), Collection::Array) => stored_as(*item, collection) + "[]",
        (Shape::List(item), Collection::Set) => format!("Set<{}>", boxed(*item)),
        _ => type_name(shape),
    }
}
