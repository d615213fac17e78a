//! How LeetCode writes the signature in Rust.

use heck::ToSnakeCase;
use judge_core::model::{Nodes, Shape};
use judge_core::problem::{Parameter, Signature};

use crate::language::declare;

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
        Shape::Node(nodes) if nodes.class == Nodes::TREE.class => type_name(Shape::Tree),
        Shape::Node(_) => type_name(Shape::Linked),
        Shape::Json => "_".into(),
        Shape::List(item) => format!("Vec<{}>", type_name(*item)),
    }
}

pub fn declaration(signature: &Signature) -> String {
    let one = |parameter: &Parameter| {
        format!("{}: {}", parameter.names[0].to_snake_case(), type_name(parameter.shape))
    };
    let result = type_name(signature.answer);
    format!("pub fn {}({}) -> {result}", signature.method, declare(signature.parameters, one))
}
