//! Common bugs in Rust, and how its variants are combined. Each variant is a module.

use judge_core::model::Shape;
use judge_core::problem::{Class, Method, Parameter};

use super::signature::type_name;
use crate::language::variants::{Shared, Variants, arguments, definitions, fill, first_parameters};
use crate::language::{Job, declare, named_node};
use crate::syntax::{Node, Syntax, ancestors, parts};

pub static VARIANTS: Variants = Variants {
    swaps: &[
        ".. ..=",
        "pop_front pop_back",
        "push_back push_front",
        "contains remove insert",
        "any all",
        "pop clear",
        "unwrap unwrap_or_default",
        "is_some is_none",
        "MAX MIN",
        "first last",
        "filter take_while",
        "saturating_sub wrapping_sub",
    ],
    wrappers: &["$.clone()", "$.rev()", "($ - b'0')", "($ + b'0')", "($ - b'a')"],
    negation: "!$",
    tick: "crate::tick();",
    shared,
    isolate: |job, syntax, mut splices, number| {
        let is_outward = |import: &Node| {
            ["use super", "use crate"].iter().any(|own| syntax.text(*import).starts_with(own))
        };
        splices.extend(
            syntax
                .all(&["use_declaration"])
                .into_iter()
                .filter(is_outward)
                .map(|import| syntax.blank(import)),
        );
        let (adapter, method) = match job.signature.class() {
            Some(class) => (
                fill_for_class(include_str!("templates/adapter.rs.in"), job, class),
                "Adapter_::boxed".into(),
            ),
            None => (String::new(), path_of_method(job, syntax)),
        };
        let values = [
            ("$NUMBER", &*number.to_string()),
            ("$SOURCE", &syntax.spliced(splices)),
            ("$ADAPTER", &adapter),
            ("$PARAMETERS", &parameters(&first_parameters(job))),
            ("$IMPORTS", &imports_of_node_types(job)),
            ("$ANSWER", &answer_type(job)),
            ("$METHOD", &method),
        ];
        fill(include_str!("templates/variant.rs.in"), job, &values)
    },
    dispatch: |job, numbers| {
        let cases = String::from_iter(
            numbers.iter().map(|number| format!("{number} => v{number}::judged,\n")),
        );
        let values = [
            ("$PARAMETERS", &*parameters(&first_parameters(job))),
            ("$ANSWER", &answer_type(job)),
            ("$CASES", &cases),
        ];
        fill(include_str!("templates/dispatch.rs.in"), job, &values)
    },
    class: |job, class| fill_for_class(include_str!("templates/class.rs.in"), job, class),
};

fn path_of_method(job: &Job, syntax: &Syntax) -> String {
    let own = syntax.function_named(job.signature.method);
    let is_method = own.into_iter().flat_map(ancestors).any(|outer| outer.kind() == "impl_item");
    format!("{}{}", if is_method { "Solution::" } else { "" }, job.signature.method)
}

/// Each of the methods passes its call on to `self.0`.
fn fill_for_class(template: &str, job: &Job, class: &Class) -> String {
    let head = |own: &Method| {
        let (name, parameters) = (own.name_in_file, parameters(own.parameters));
        format!("fn {name}(&mut self, {parameters}) -> {}", result_type(own.result))
    };
    let method = |own: &Method| {
        let (name, arguments) = (own.name_in_file, arguments(own.parameters));
        let end = if own.result.is_some() { "" } else { ";" };
        format!("{} {{ self.0.{name}({arguments}){end} }}\n", head(own))
    };
    let values = [
        ("$CLASS", class.name),
        ("$PARAMETERS", &parameters(class.constructor.parameters)),
        ("$DECLARATIONS", &String::from_iter(class.methods.iter().map(|own| head(own) + ";\n"))),
        ("$METHODS", &String::from_iter(class.methods.iter().map(method))),
    ];
    fill(template, job, &values)
}

/// A type can have only one `new` or one `Ord`, so its `impl` blocks are shared as well.
fn shared(syntax: &Syntax, node_classes: &[&str]) -> Shared {
    let is_shared = |block: &Node| {
        node_classes.contains(&syntax.field(*block, "type"))
            && definitions(syntax, &["trait_item"], &[syntax.field(*block, "trait")]).is_empty()
    };
    let mut items = definitions(syntax, &["struct_item"], node_classes);
    items.extend(syntax.all(&["impl_item"]).into_iter().filter(is_shared));

    let mut shared = Shared::default();
    if !items.is_empty() {
        let top_level = parts(syntax.root()).into_iter().map(|item| syntax.text(item));
        shared.code = top_level.filter(|item| item.starts_with("use std")).collect();
    }
    for item in items {
        for part in attributes(syntax, item).into_iter().chain([item]) {
            shared.add(syntax.text(part), syntax.blank(part));
        }
    }
    shared
}

fn attributes<'t>(syntax: &Syntax, item: Node<'t>) -> Vec<Node<'t>> {
    let before = std::iter::successors(item.prev_sibling(), Node::prev_sibling);
    let before = before.filter(|&node| !syntax.is_comment(node));
    before.take_while(|node| node.kind() == "attribute_item").collect()
}

/// A file may use these types even if its method does not take or return them.
fn imports_of_node_types(job: &Job) -> String {
    let used = ["TreeNode", "ListNode"].into_iter().filter(|name| job.source.contains(name));
    let all = used.chain(named_node(&job.signature).map(|own| own.class));
    all.map(|name| format!("pub(crate) use crate::{name};")).collect()
}

fn parameters(parameters: &[Parameter]) -> String {
    declare(parameters, |own| {
        let reference = if own.is_borrowed { "&mut " } else { "" };
        format!("{}: {reference}{}", own.names[0], full_type_name(own.shape))
    })
}

/// What `judged` returns.
fn answer_type(job: &Job) -> String {
    match job.signature.class() {
        Some(_) => "Box<dyn crate::Object_>".into(),
        None => result_type(job.signature.result()),
    }
}

fn result_type(result: Option<Shape>) -> String {
    result.map_or("()".into(), full_type_name)
}

/// It needs no import.
fn full_type_name(shape: Shape) -> String {
    type_name(shape).replace("Rc<RefCell<", "std::rc::Rc<std::cell::RefCell<")
}
