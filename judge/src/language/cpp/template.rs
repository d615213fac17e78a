//! How LeetCode writes a template in C++.

use judge_core::model::Shape;
use judge_core::problem::Parameter;

use super::{parameter_type, type_name};
use crate::language::template::{Function, Style, class_name, indented, with_body};
use crate::language::{camel_case, declare};

pub static STYLE: Style = Style {
    spell: |_, name| camel_case(name),
    header,
    definition: |function| {
        with_body(&header(function), "throw logic_error(\"not yet implemented\");")
    },
    enclose: |signature, code| {
        format!("class {} {{\npublic:\n{}}};\n", class_name(signature), indented(code))
    },
    imports,
    field: |name, shape| format!("{} {name}", type_name(shape)),
    new_node: "new $(val)",
    class_of_nodes: |nodes| nodes.class,
};

fn header(function: &Function) -> String {
    let one = |parameter: &Parameter| {
        let reference = if let Shape::List(_) = parameter.shape { "&" } else { "" };
        format!("{}{reference} {}", parameter_type(parameter), parameter.names[0])
    };
    let result = match function.result {
        _ if function.is_constructor => String::new(),
        Some(shape) => type_name(shape) + " ",
        None => "void ".into(),
    };
    format!("{result}{}({})", function.name, declare(&function.parameters, one))
}

fn imports(code: &str) -> String {
    let needed = ["string", "unordered_set", "vector"].into_iter().filter(|own| code.contains(own));
    let includes = String::from_iter(needed.map(|name| format!("#include <{name}>\n")));
    format!("#include <stdexcept>\n{includes}using namespace std;\n")
}
