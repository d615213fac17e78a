//! How LeetCode writes a template in Go.

use judge_core::model::Shape;
use judge_core::problem::{Collection, Form, Parameter, Signature, Site};

use super::{exported, type_name};
use crate::language::template::{Function, Style};
use crate::language::{camel_case, declare};

pub static STYLE: Style = Style {
    spell,
    header,
    definition: |function| {
        format!("{} {{\n\tpanic(\"not yet implemented\")\n}}\n", header(function))
    },
    enclose,
    imports: |_| "package main\n".into(),
    field: |name, shape| format!("{} {}", exported(name), type_name(shape)),
    new_node: "&${Val: val}",
    class_of_nodes: |nodes| nodes.class,
};

/// LeetCode's template for this differs from that for strings: it has a constructor, and its methods
/// begin with a small letter.
fn encodes_nodes(signature: &Signature) -> bool {
    matches!(signature.form, Form::RoundTrip(_)) && signature.answer.has_nodes()
}

fn spell(signature: &Signature, name: &str) -> String {
    let is_method = signature.class().is_some() && !encodes_nodes(signature);
    if is_method || signature.site == Site::LintCode { exported(name) } else { camel_case(name) }
}

fn header(function: &Function) -> String {
    let one = |own: &Parameter| format!("{} {}", own.names[0], parameter_type(own));
    let (name, parameters) = (&function.name, declare(&function.parameters, one));
    let result = function.result.map_or(String::new(), |own| format!(" {}", type_name(own)));
    match function.signature.class() {
        Some(_) if function.is_constructor => format!("func Constructor({parameters}) {name}"),
        Some(class) => format!("func (this *{}) {name}({parameters}){result}", class.name),
        None => format!("func {name}({parameters}){result}"),
    }
}

fn parameter_type(parameter: &Parameter) -> String {
    match (parameter.shape, parameter.collection) {
        (Shape::List(item), Collection::Set) => format!("map[{}]struct{{}}", type_name(*item)),
        (shape, _) => type_name(shape),
    }
}

fn enclose(signature: &Signature, code: &str) -> String {
    let Some(name) = signature.class().map(|class| class.name) else { return code.into() };
    let constructor = match encodes_nodes(signature) {
        true => format!("func Constructor() {name} {{\n\treturn {name}{{}}\n}}\n\n"),
        false => String::new(),
    };
    format!("type {name} struct {{\n}}\n\n{constructor}{code}")
}
