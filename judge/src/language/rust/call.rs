//! The call of a Rust file's method. The worker has trees and linked lists as tables, so that it need
//! not know the file's types.

use judge_core::model::Shape;
use judge_core::problem::{Class, Method, Signature};

use super::signature::type_name;
use crate::language::declare;

/// Each has LeetCode's type, and then the functions that convert it.
const NODES: [(&str, Shape, &str); 2] = [
    ("TreeNode", Shape::Tree, include_str!("templates/tree_node.rs")),
    ("ListNode", Shape::Linked, include_str!("templates/list_node.rs")),
];
const START_OF_CONVERSIONS: &str = "// Conversions";

/// The type of the function that the worker calls.
pub fn pointer(signature: &Signature) -> String {
    if signature.class().is_some() {
        return "fn(Encoded) -> Encoded".into();
    }
    let parameters = declare(signature.parameters, |own| type_name(own.shape.on_the_wire()));
    format!("fn({parameters}) -> {}", type_name(signature.answer.on_the_wire()))
}

/// LeetCode's types. They are in the file's own crate, because a solution may implement `Ord` for them.
pub fn types(source: &str) -> String {
    let used = NODES.iter().filter(|(name, ..)| source.contains(name));
    used.filter_map(|(.., code)| code.split(START_OF_CONVERSIONS).next()).collect()
}

/// An expression for that function. `method` is the path of the solution's own.
pub fn function(signature: &Signature, method: &str) -> String {
    if let Some(class) = signature.class() {
        return function_of_class(class);
    }
    let shapes = [signature.shapes(), vec![signature.answer]].concat();
    let is_plain = !shapes.iter().any(|shape| shape.has_nodes())
        && !signature.parameters.iter().any(|own| own.is_borrowed);
    if is_plain && !signature.is_in_place {
        return method.into();
    }
    let conversions = conversions(&shapes);

    let (mut names, mut body, mut arguments) = (Vec::new(), String::new(), Vec::new());
    for (at, parameter) in signature.parameters.iter().enumerate() {
        let name = format!("argument{at}");
        body += &format!("let mut {name} = {};", converted(parameter.shape, "from", &name));
        arguments.push(match parameter.is_borrowed {
            true => format!("&mut {name}"),
            // A tree that is changed in place is shared with the copy of its root.
            false if at == 0 && signature.is_in_place => format!("{name}.clone()"),
            false => name.clone(),
        });
        names.push(name);
    }
    let mut answer = format!("{method}({})", arguments.join(", "));
    if signature.is_in_place {
        body += &format!("{};", std::mem::replace(&mut answer, "argument0".into()));
    }
    format!(
        "|{}| {{\n{conversions} {body} {} }}",
        names.join(", "),
        converted(signature.answer, "to", &answer)
    )
}

fn function_of_class(class: &Class) -> String {
    let name = class.name;
    let arm = |(position, method): (usize, &Method)| {
        let arguments = declare(method.parameters, |own| {
            let value = format!("request.next_value::<{}>()", type_name(own.shape.on_the_wire()));
            let borrow = if own.is_borrowed { "&mut " } else { "" };
            format!("{borrow}{}", converted(own.shape, "from", &value))
        });
        let call =
            format!("{name}::{}(object.as_mut().unwrap(), {arguments})", method.name_in_file);
        let body = match method.result {
            // Freeing the last object would count as the time of the next.
            _ if position == 0 => {
                format!("std::mem::forget(object.replace({name}::new({arguments})));")
            }
            None => format!("{call};"),
            Some(shape) => format!("return Encoded::of({});", converted(shape, "to", &call)),
        };
        format!("{position} => {{ {body} }}")
    };
    let arms = String::from_iter(class.all().enumerate().map(arm));
    let shapes =
        class.all().flat_map(|own| own.parameters.iter().map(|own| own.shape).chain(own.result));
    format!(
        "|mut request| {{\n{} use ::judge_worker::Encoded;
        thread_local!(static OBJECT: std::cell::RefCell<std::mem::ManuallyDrop<Option<{name}>>> = Default::default());
        OBJECT.with_borrow_mut(|object| {{
            match request.next_value::<i32>() {{ {arms} _ => {{}} }}
            Encoded::default()
        }}) }}",
        conversions(&Vec::from_iter(shapes))
    )
}

/// The functions that convert the nodes in these shapes.
fn conversions(shapes: &[Shape]) -> String {
    let used = NODES.iter().filter(|(_, node, _)| shapes.iter().any(|shape| shape.leaf() == *node));
    used.filter_map(|(.., code)| Some(&code[code.find(START_OF_CONVERSIONS)?..])).collect()
}

/// `way` is `from` or `to` a table.
fn converted(shape: Shape, way: &str, value: &str) -> String {
    match shape {
        Shape::Tree | Shape::Linked => format!("{shape}_{way}_table({value})"),
        Shape::List(item) if shape.has_nodes() => {
            format!(
                "{value}.into_iter().map(|item| {}).collect::<Vec<_>>()",
                converted(*item, way, "item")
            )
        }
        _ => value.into(),
    }
}
