//! How LeetCode writes a template in JavaScript, and in TypeScript.

use judge_core::model::{Nodes, Shape};
use judge_core::problem::{Collection, Form, Parameter, Signature, Site};

use super::type_name;
use crate::language::template::{
    Function, Style, class_name, indented, is_list_of_links, with_body,
};
use crate::language::{camel_case, declare};

const NOT_IMPLEMENTED: &str = "throw new Error(\"not yet implemented\");";

pub static OF_JAVASCRIPT: Style = Style {
    spell: |_, name| camel_case(name),
    header: javascript_header,
    definition: javascript_definition,
    enclose: enclose_for_lintcode,
    imports: |_| String::new(),
    field: |name, shape| format!("{name}: {}", annotation(shape)),
    new_node: "new $(val)",
    class_of_nodes,
};

pub static OF_TYPESCRIPT: Style = Style {
    header: typescript_header,
    definition: |function| with_body(&typescript_header(function), NOT_IMPLEMENTED),
    enclose: |signature, code| match signature.form {
        Form::Series(class) => format!("class {} {{\n{}}}\n", class.name, indented(code)),
        _ => enclose_for_lintcode(signature, code),
    },
    ..OF_JAVASCRIPT
};

/// LintCode wants a method, and LeetCode a function.
fn enclose_for_lintcode(signature: &Signature, code: &str) -> String {
    match signature.site {
        Site::LintCode => {
            format!("export class {} {{\n{}}}\n", class_name(signature), indented(code))
        }
        _ => code.into(),
    }
}

fn javascript_header(function: &Function) -> String {
    let name = &function.name;
    let parameters = declare(&function.parameters, |own| own.names[0].into());
    match function.signature.form {
        _ if function.signature.site == Site::LintCode => format!("{name}({parameters})"),
        Form::Series(class) if !function.is_constructor => {
            format!("{}.prototype.{name} = function ({parameters})", class.name)
        }
        _ => format!("var {name} = function ({parameters})"),
    }
}

fn javascript_definition(function: &Function) -> String {
    let parameter = |own: &Parameter| {
        format!(" * @param {{{}}} {}\n", parameter_type(own, documented), own.names[0])
    };
    let mut tags = String::from_iter(function.parameters.iter().map(parameter));
    if !function.is_constructor {
        tags += &format!(" * @return {{{}}}\n", function.result.map_or("void".into(), documented));
    }
    let comment = if tags.is_empty() { tags } else { format!("/**\n{tags} */\n") };
    let end = if function.signature.site == Site::LintCode { "" } else { ";" };
    let code = with_body(&javascript_header(function), NOT_IMPLEMENTED);
    format!("{comment}{}{end}\n", code.trim_end())
}

fn typescript_header(function: &Function) -> String {
    let one = |own: &Parameter| format!("{}: {}", own.names[0], parameter_type(own, annotation));
    let parameters = declare(&function.parameters, one);
    if function.is_constructor {
        return format!("constructor({parameters})");
    }
    let Signature { site, form, .. } = *function.signature;
    let is_method = site == Site::LintCode || matches!(form, Form::Series(_));
    let keyword = if is_method { "" } else { "function " };
    let result = function.result.map_or("void".into(), annotation);
    format!("{keyword}{}({parameters}): {result}", function.name)
}

fn parameter_type(parameter: &Parameter, write: fn(Shape) -> String) -> String {
    match (parameter.shape, parameter.collection) {
        (Shape::List(item), Collection::Set) => format!("Set<{}>", write(*item)),
        (shape, _) => write(shape),
    }
}

/// The type in a comment of JavaScript.
fn documented(shape: Shape) -> String {
    match (shape, shape.nodes()) {
        (Shape::Char, _) => "character".into(),
        (Shape::List(item), _) => documented(*item) + "[]",
        (_, Some(nodes)) => class_of_nodes(nodes).into(),
        _ => type_name(shape),
    }
}

/// The type in TypeScript.
fn annotation(shape: Shape) -> String {
    match (shape, shape.nodes()) {
        _ if is_list_of_links(shape) => documented(shape),
        (Shape::List(item), _) if item.has_nodes() => format!("Array<{}>", annotation(*item)),
        (_, Some(nodes)) => format!("{} | null", class_of_nodes(nodes)),
        _ => type_name(shape),
    }
}

/// The name `Node` belongs to the browser, so LeetCode uses another.
fn class_of_nodes(nodes: Nodes) -> &'static str {
    if nodes.class == Nodes::UNKNOWN.class { "_Node" } else { nodes.class }
}
