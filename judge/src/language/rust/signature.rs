//! How LeetCode writes the signature, and its template, in Rust.

use heck::ToSnakeCase;
use judge_core::model::{Nodes, Shape};
use judge_core::problem::{Form, Parameter, Role, Signature};

use crate::language::declare;
use crate::language::template::{Function, Style, indented, is_list_of_links, with_body};

/// A `ListNode` owns the next one, so a list with a cycle needs another type.
const SHARED_LIST: Shape = Shape::Node(&Nodes { class: Nodes::UNKNOWN.class, ..Nodes::LINKED });

pub static STYLE: Style = Style {
    spell: |_, name| name.to_snake_case(),
    header,
    definition: |function| with_body(&header(function), "todo!()"),
    enclose,
    imports: |code| match code.contains("Rc<RefCell<") {
        true => "use std::cell::RefCell;\nuse std::rc::Rc;\n".into(),
        false => String::new(),
    },
    field: |name, shape| format!("{name}: {}", type_name(shape)),
    new_node: "$::new(val)",
    class_of_nodes: |nodes| nodes.class,
};

pub fn type_name(shape: Shape) -> String {
    match shape {
        Shape::Int => "i32".into(),
        Shape::Double | Shape::Number => "f64".into(),
        Shape::Long => "i64".into(),
        Shape::Bool => "bool".into(),
        Shape::Char => "char".into(),
        Shape::Text => "String".into(),
        Shape::Tree => "Option<Rc<RefCell<TreeNode>>>".into(),
        Shape::Linked => "Option<Box<ListNode>>".into(),
        Shape::Node(nodes) if nodes.class == Nodes::LINKED.class => type_name(Shape::Linked),
        Shape::Node(nodes) => format!("Option<Rc<RefCell<{}>>>", nodes.class),
        Shape::Json => "_".into(),
        Shape::List(_) if is_list_of_links(shape) => "Vec<Rc<RefCell<Node>>>".into(),
        Shape::List(item) => format!("Vec<{}>", type_name(*item)),
    }
}

/// The signature with the types that only Rust needs: `&mut` for what is changed in place, and shared
/// nodes for a list that may have a cycle.
pub fn with_own_types<'a>(signature: &Signature<'a>) -> Signature<'a> {
    let has_cycle = signature.parameters.iter().any(|own| own.role == Role::Cycle);
    if !has_cycle && !signature.is_in_place {
        return *signature;
    }
    let mut parameters = signature.parameters.to_vec();
    if has_cycle {
        parameters[0].shape = SHARED_LIST;
    }
    parameters[0].is_borrowed |= signature.is_in_place;
    Signature { parameters: parameters.leak(), ..*signature }
}

fn header(function: &Function) -> String {
    let one = |own: &Parameter| {
        let reference = if own.is_borrowed { "&mut " } else { "" };
        format!("{}: {reference}{}", own.names[0].to_snake_case(), type_name(own.shape))
    };
    let (name, parameters) = (&function.name, declare(&function.parameters, one));
    let result = function.result.map_or(String::new(), |own| format!(" -> {}", type_name(own)));
    let comma = if parameters.is_empty() { "" } else { ", " };
    match function.signature.form {
        _ if function.is_constructor => format!("fn new({parameters}) -> Self"),
        Form::Series(_) => format!("fn {name}(&mut self{comma}{parameters}){result}"),
        Form::RoundTrip(_) => format!("fn {name}(&self{comma}{parameters}){result}"),
        Form::OneCall | Form::Prefix(_) => format!("pub fn {name}({parameters}){result}"),
    }
}

fn enclose(signature: &Signature, code: &str) -> String {
    let Some(name) = signature.class().map(|class| class.name) else {
        return format!("impl Solution {{\n{}}}\n", indented(code));
    };
    let constructor = match signature.form {
        Form::RoundTrip(_) => with_body("fn new() -> Self", &format!("{name} {{}}")) + "\n",
        _ => String::new(),
    };
    format!("struct {name} {{}}\n\nimpl {name} {{\n{}}}\n", indented(&(constructor + code)))
}
