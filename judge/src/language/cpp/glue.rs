//! The code between the worker and a C++ file. The worker has trees and linked lists as tables, so
//! that it need not know the file's classes.

use judge_core::problem::{Parameter, Signature};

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
    format!(
        "{}({})",
        type_name(signature.answer.on_the_wire()),
        declare(signature.parameters, wire_type)
    )
}

pub fn function(signature: &Signature) -> String {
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
