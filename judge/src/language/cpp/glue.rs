//! The code between the worker and a C++ file. The worker has nodes as tables, so that it need not know
//! the file's classes.

use judge_core::model::{Nodes, Shape};
use judge_core::problem::{Class, Form, Method, Parameter, Signature};

use super::{parameter_type, type_name};
use crate::language::{declare, for_each_link, method_name};

const ENCODED: &str = "wire_::Encoded";

/// The class that LeetCode provides.
pub fn class(nodes: Nodes) -> String {
    let value = type_name(nodes.value());
    let code = format!(
        "struct @ {{ {value} val; {}@({value} val = 0{}) : val(val){} {{}} }};\n",
        for_each_link(nodes, "@* $; ", "vector<@*> $; "),
        for_each_link(nodes, ", @* $ = nullptr", ", vector<@*> $ = {}"),
        for_each_link(nodes, ", $($)", ", $($)")
    );
    code.replace('@', nodes.class)
}

fn wire_type(parameter: &Parameter) -> String {
    parameter_type(&Parameter { shape: parameter.shape.on_the_wire(), ..*parameter }) + "&"
}

fn result_type(signature: &Signature) -> String {
    match signature.form {
        Form::OneCall if !signature.must_keep_original() => {
            type_name(signature.answer.on_the_wire())
        }
        _ => ENCODED.into(),
    }
}

/// The type of the function `judged`, which the worker calls.
pub fn function_type(signature: &Signature) -> String {
    let parameters = match signature.class() {
        Some(_) => format!("{ENCODED}&"),
        None => declare(&signature.passed(), wire_type),
    };
    format!("{}({parameters})", result_type(signature))
}

pub fn function(signature: &Signature) -> String {
    if let Some(class) = signature.class() {
        return function_of_class(class);
    }
    let (mut parameters, mut arguments) = (Vec::new(), Vec::new());
    let mut body = numbering(&signature.passed(), Some(signature.answer));
    for (at, parameter) in signature.passed().iter().enumerate() {
        parameters.push(format!("{} wire{at}_", wire_type(parameter)));
        arguments.push(format!("argument{at}_"));
        body += &format!(
            "auto&& argument{at}_ = {};\n",
            from_wire(parameter.shape, &format!("wire{at}_"))
        );
    }
    // The nodes of an answer may belong to the solution's object.
    body += "auto solution_ = ::std::make_unique<Solution>();\n";
    let call = format!("solution_->{}({})", method_name(signature), arguments.join(", "));
    body += &match signature.form {
        Form::Prefix(count) => {
            format!("return {ENCODED}::of<{}>({call}, argument0_);", type_name(count))
        }
        _ if signature.must_keep_original() => {
            let [copy, original] =
                ["copy_", "argument0_"].map(|own| to_wire(signature.answer, own));
            format!("auto* copy_ = {call};\nreturn {ENCODED}::of({copy}, {original});")
        }
        _ if signature.is_in_place => {
            format!("{call};\nreturn {};", to_wire(signature.answer, "argument0_"))
        }
        _ => format!("return {};", to_wire(signature.answer, &call)),
    };
    format!("{} judged({}) {{\n{body}\n}}\n", result_type(signature), parameters.join(", "))
}

fn function_of_class(class: &Class) -> String {
    let name = class.name;
    let case = |(position, method): (usize, &Method)| {
        let (mut body, mut arguments) = (numbering(method.parameters, method.result), Vec::new());
        for (at, Parameter { shape, .. }) in method.parameters.iter().enumerate() {
            let value = format!("request_.next_value<{}>()", type_name(shape.on_the_wire()));
            let value = from_wire(*shape, &value);
            // The object may keep a reference to what its constructor gets.
            body += &match position {
                0 => format!("auto& argument{at}_ = *new auto({value});\n"),
                _ => format!("auto argument{at}_ = {value};\n"),
            };
            arguments.push(format!("argument{at}_"));
        }
        let arguments = arguments.join(", ");
        let call = format!("object_->{}({arguments})", method.name_in_file);
        body += &match method.result {
            _ if position == 0 => format!("object_ = new class {name}({arguments});\nbreak;"),
            None => format!("{call};\nbreak;"),
            Some(shape) => {
                format!(
                    "return {ENCODED}::of<{}>({});",
                    type_name(shape.on_the_wire()),
                    to_wire(shape, &call)
                )
            }
        };
        format!("case {position}: {{\n{body}\n}}\n")
    };
    let cases = String::from_iter(class.all().enumerate().map(case));
    format!(
        "{ENCODED} judged({ENCODED}& request_) {{\nstatic class {name}* object_;\n\
         switch (request_.next_value<int>()) {{\n{cases}}}\nreturn {{}};\n}}\n"
    )
}

/// The variable for the nodes of a call's arguments, if the call has any nodes.
fn numbering(parameters: &[Parameter], result: Option<Shape>) -> String {
    let has_nodes = parameters.iter().map(|own| own.shape).chain(result).any(Shape::has_nodes);
    if has_nodes { "nodes_::Numbering given_;\n".into() } else { String::new() }
}

fn from_wire(shape: Shape, value: &str) -> String {
    converted(&format!("build<{}>", type_name(shape)), shape, value)
}

fn to_wire(shape: Shape, value: &str) -> String {
    converted("table", shape, value)
}

fn converted(function: &str, shape: Shape, value: &str) -> String {
    let Some(nodes) = shape.leaf().nodes() else { return value.into() };
    let fields = Vec::from_iter(nodes.links.iter().map(|link| format!("node_->{link}"))).join(", ");
    format!(
        "nodes_::{function}({value}, given_, [](auto* node_) {{ return ::std::tie({fields}); }})"
    )
}
