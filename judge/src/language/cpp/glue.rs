//! The code between the worker and a C++ file. The worker has trees and linked lists as tables, so
//! that it need not know the file's classes.

use judge_core::problem::{Class, Method, Parameter, Signature};

use super::{parameter_type, type_name};
use crate::language::{declare, method_name, needs_class};
use crate::syntax::Syntax;

const CLASSES: [(&str, &str); 2] = [
    ("TreeNode", include_str!("templates/tree_node.hpp")),
    ("ListNode", include_str!("templates/list_node.hpp")),
];

pub fn missing_classes(syntax: &Syntax) -> String {
    CLASSES.iter().filter(|(name, _)| needs_class(syntax, name)).map(|(_, code)| *code).collect()
}

fn wire_type(parameter: &Parameter) -> String {
    parameter_type(&Parameter { shape: parameter.shape.on_the_wire(), ..*parameter }) + "&"
}

/// The type of the function `judged`, which the worker calls.
pub fn function_type(signature: &Signature) -> String {
    if signature.class().is_some() {
        return "wire_::Encoded(wire_::Encoded&)".into();
    }
    format!(
        "{}({})",
        type_name(signature.answer.on_the_wire()),
        declare(signature.parameters, wire_type)
    )
}

pub fn function(signature: &Signature) -> String {
    if let Some(class) = signature.class() {
        return function_of_class(class);
    }
    let (mut parameters, mut arguments, mut body) = (Vec::new(), Vec::new(), String::new());
    for (at, parameter) in signature.parameters.iter().enumerate() {
        parameters.push(format!("{} wire{at}_", wire_type(parameter)));
        arguments.push(format!("argument{at}_"));
        body += &match parameter.shape.has_nodes() {
            true => format!(
                "auto argument{at}_ = nodes_::build<{}>(wire{at}_);\n",
                type_name(parameter.shape)
            ),
            false => format!("auto& argument{at}_ = wire{at}_;\n"),
        };
    }
    // The nodes of an answer may belong to the solution's object.
    body += "auto solution_ = ::std::make_unique<Solution>();\n";
    let mut answer = format!("solution_->{}({})", method_name(signature), arguments.join(", "));
    if signature.is_in_place {
        body += &format!("{};\n", std::mem::replace(&mut answer, "argument0_".into()));
    }
    if signature.answer.has_nodes() {
        answer = format!("nodes_::table({answer})");
    }
    let result = type_name(signature.answer.on_the_wire());
    format!("{result} judged({}) {{\n{body}return {answer};\n}}\n", parameters.join(", "))
}

fn function_of_class(class: &Class) -> String {
    let name = class.name;
    let case = |(position, method): (usize, &Method)| {
        let (mut body, mut arguments) = (String::new(), Vec::new());
        for (at, Parameter { shape, .. }) in method.parameters.iter().enumerate() {
            let mut value = format!("request_.next_value<{}>()", type_name(shape.on_the_wire()));
            if shape.has_nodes() {
                value = format!("nodes_::build<{}>({value})", type_name(*shape));
            }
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
            Some(shape) if shape.has_nodes() => {
                format!("return wire_::Encoded::of(nodes_::table({call}));")
            }
            Some(shape) => format!("return wire_::Encoded::of<{}>({call});", type_name(shape)),
        };
        format!("case {position}: {{\n{body}\n}}\n")
    };
    let cases = String::from_iter(class.all().enumerate().map(case));
    format!(
        "wire_::Encoded judged(wire_::Encoded& request_) {{\nstatic class {name}* object_;\n\
         switch (request_.next_value<int>()) {{\n{cases}}}\nreturn {{}};\n}}\n"
    )
}
