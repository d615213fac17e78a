//! The call of a Rust file's method. The worker has trees and linked lists as tables, so that it need
//! not know the file's types.

use judge_core::model::{Nodes, Shape};
use judge_core::problem::{Class, Form, Method, Parameter, Signature};
use judge_core::text::normalise_name;

use super::signature::type_name;
use crate::language::{Job, declare, for_each_link, named_node};

/// Each has LeetCode's type, and then the functions that convert it.
const NODES: [(&str, &str); 2] = [
    (Nodes::TREE.class, include_str!("templates/tree_node.rs")),
    (Nodes::LINKED.class, include_str!("templates/list_node.rs")),
];
/// LeetCode's older templates have `u32` in these methods. Their values fit both types.
const ONCE_UNSIGNED: [&str; 2] = ["hammingweight", "reversebits"];
const START_OF_CONVERSIONS: &str = "// Conversions";
const NO_VALUES: &str = "::judge_worker::Encoded::default()";

/// The type of the function that the worker calls.
pub fn pointer(signature: &Signature) -> String {
    let parameters = match signature.class() {
        Some(_) => "Encoded".into(),
        None => declare(&signature.passed(), |own| type_name(own.shape.on_the_wire())),
    };
    match signature.form {
        Form::OneCall if !signature.must_keep_original() => {
            format!("fn({parameters}) -> {}", type_name(signature.answer.on_the_wire()))
        }
        _ => format!("fn({parameters}) -> Encoded"),
    }
}

/// LeetCode's types. They are in the file's own crate, because a solution may implement `Ord` for them.
pub fn types(job: &Job) -> String {
    let used = NODES.iter().filter(|(name, ..)| job.source.contains(name));
    let all = used.map(|(_, code)| code.to_string()).chain(named_node(&job.signature).map(node));
    all.filter_map(|code| Some(code.split_once(START_OF_CONVERSIONS)?.0.to_owned())).collect()
}

/// The type `Node` with these links, and then the functions that convert it.
fn node(nodes: Nodes) -> String {
    const SHARED: &str = "std::rc::Rc<std::cell::RefCell<Node>>";
    let fields = for_each_link(nodes, "pub $: Option<@>,", "pub $: Vec<@>,").replace('@', SHARED);
    let take_links = for_each_link(
        nodes,
        "node.$ = at(next_number());",
        "node.$ = (0..next_number()).filter_map(|_| at(next_number())).collect();",
    );
    let put_links = for_each_link(
        nodes,
        "table.push(node.$.as_ref().map_or(-1, &mut row_of));",
        "table.push(node.$.len() as i32); table.extend(node.$.iter().map(&mut row_of));",
    );
    include_str!("templates/node.rs.in")
        .replace("$FIELDS", &fields)
        .replace("$NO_LINKS", &for_each_link(nodes, "$: None,", "$: Vec::new(),"))
        .replace("$TAKE_LINKS", &take_links)
        .replace("$PUT_LINKS", &put_links)
}

/// An expression for that function. `method` is the path of the solution's own.
pub fn function(signature: &Signature, method: &str) -> String {
    if let Some(class) = signature.class() {
        return function_of_class(class);
    }
    let parameters = signature.passed();
    let shapes = Vec::from_iter(parameters.iter().map(|own| own.shape).chain([signature.answer]));
    if shapes == [Shape::Int; 2] && ONCE_UNSIGNED.contains(&&*normalise_name(signature.method)) {
        return format!("|number| {method}(number as _) as i32");
    }
    let is_plain = !shapes.iter().any(|shape| shape.has_nodes())
        && !parameters.iter().any(|own| own.is_borrowed);
    if is_plain && !signature.answers_with_argument() {
        return method.into();
    }
    let names = Vec::from_iter((0..parameters.len()).map(|at| format!("argument{at}")));
    let (setup, mut arguments) = arguments(&parameters, &|at| names[at].clone());
    // A tree that is changed in place is shared with the copy of its root.
    if signature.answers_with_argument() && !parameters[0].is_borrowed {
        arguments[0] += ".clone()";
    }
    let call = format!("{method}({})", arguments.join(", "));
    let answer = match signature.form {
        Form::Prefix(_) => format!("{NO_VALUES}.with({call}).with(argument0)"),
        _ if signature.must_keep_original() => {
            let table = |nodes| converted(signature.answer, Way::ToTable, nodes);
            format!("{NO_VALUES}.with({}).with({})", table(&call), table("argument0"))
        }
        _ if signature.is_in_place => {
            format!("{call}; {}", converted(signature.answer, Way::ToTable, "argument0"))
        }
        _ => converted(signature.answer, Way::ToTable, &call),
    };
    format!("|{}| {{\n{} {setup} {answer} }}", names.join(", "), conversions(&shapes))
}

fn function_of_class(class: &Class) -> String {
    let name = class.name;
    let arm = |(position, method): (usize, &Method)| {
        let (setup, arguments) = arguments(method.parameters, &|at| {
            format!(
                "request.next_value::<{}>()",
                type_name(method.parameters[at].shape.on_the_wire())
            )
        });
        let arguments = arguments.join(", ");
        let call =
            format!("{name}::{}(object.as_mut().unwrap(), {arguments})", method.name_in_file);
        let body = match method.result {
            // Freeing the last object would count as the time of the next.
            _ if position == 0 => {
                format!("std::mem::forget(object.replace({name}::new({arguments})));")
            }
            None => format!("{call};"),
            Some(shape) => {
                format!("return {NO_VALUES}.with({});", converted(shape, Way::ToTable, &call))
            }
        };
        format!("{position} => {{ {setup} {body} }}")
    };
    let arms = String::from_iter(class.all().enumerate().map(arm));
    format!(
        "|mut request| {{\n{}
        thread_local!(static OBJECT: std::cell::RefCell<std::mem::ManuallyDrop<Option<{name}>>> = Default::default());
        OBJECT.with_borrow_mut(|object| {{
            match request.next_value::<i32>() {{ {arms} _ => {{}} }}
            {NO_VALUES}
        }}) }}",
        conversions(&class.shapes())
    )
}

/// The statements that make the arguments from what `on_the_wire` gives, and then how each is passed.
fn arguments(
    parameters: &[Parameter],
    on_the_wire: &dyn Fn(usize) -> String,
) -> (String, Vec<String>) {
    let (mut setup, mut arguments) = (String::new(), Vec::new());
    for (at, parameter) in parameters.iter().enumerate() {
        let value = converted(parameter.shape, Way::FromTable, &on_the_wire(at));
        setup += &format!("let mut argument{at} = {value};");
        arguments.push(format!("{}argument{at}", if parameter.is_borrowed { "&mut " } else { "" }));
    }
    // The solution must be the only owner of its nodes.
    if parameters.iter().any(|own| class_of(own.shape) == Some(Nodes::TREE.class)) {
        setup = format!("let mut given = Vec::new(); {setup} std::mem::drop(given);");
    }
    if parameters.iter().any(|own| class_of(own.shape) == Some(Nodes::UNKNOWN.class)) {
        setup = format!("let mut given_nodes = Vec::new(); {setup}");
    }
    (setup, arguments)
}

fn class_of(shape: Shape) -> Option<&'static str> {
    Some(shape.leaf().nodes()?.class)
}

/// The functions that convert the nodes in these shapes.
fn conversions(shapes: &[Shape]) -> String {
    let used =
        NODES.iter().filter(|(name, _)| shapes.iter().any(|&shape| class_of(shape) == Some(*name)));
    let mut kinds = shapes.iter().filter_map(|shape| shape.leaf().nodes());
    let named = kinds.find(|own| own.class == Nodes::UNKNOWN.class);
    let all = used.map(|(_, code)| code.to_string()).chain(named.map(node));
    all.filter_map(|code| Some(code[code.find(START_OF_CONVERSIONS)?..].to_owned())).collect()
}

#[derive(Clone, Copy)]
enum Way {
    FromTable,
    ToTable,
}

fn converted(shape: Shape, way: Way, value: &str) -> String {
    let Some(class) = class_of(shape) else { return value.into() };
    match (shape, way, class) {
        (Shape::List(item), ..) => {
            format!(
                "{value}.into_iter().map(|item| {}).collect::<Vec<_>>()",
                converted(*item, way, "item")
            )
        }
        (_, Way::FromTable, "TreeNode") => format!("tree_from_table({value}, &mut given)"),
        (_, Way::FromTable, "ListNode") => format!("linked_from_table({value})"),
        (_, Way::FromTable, _) => format!("node_from_table({value}, &mut given_nodes)"),
        (_, Way::ToTable, "TreeNode") => format!("tree_to_table({value})"),
        (_, Way::ToTable, "ListNode") => format!("linked_to_table({value})"),
        (_, Way::ToTable, _) => format!("node_to_table({value}, &given_nodes)"),
    }
}
