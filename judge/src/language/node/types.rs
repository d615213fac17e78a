//! How JavaScript or TypeScript writes LeetCode's types.

use judge_core::model::Nodes;
use judge_core::model::Shape::{self, *};

use crate::language::types::Types;
use crate::regex::pattern;
use crate::syntax::{Node, Syntax};

pub static TYPES: Types = Types {
    names: &[
        ("number", Number),
        ("boolean", Bool),
        ("string", Text),
        ("character", Text),
        ("TreeNode", Tree),
        ("ListNode", Linked),
        ("Node", Shape::Node(&Nodes::UNKNOWN)),
        ("_Node", Shape::Node(&Nodes::UNKNOWN)),
        ("any", Json),
        ("", Json),
    ],
    convertible: &[],
    lists: &[("", "[]"), ("Array<", ">")],
    wrappers: &[("", "|null"), ("", "|undefined"), ("null|", ""), ("(", ")")],
    nothing: &["void"],
    has_null_text: true,
    documented,
};

/// As in `@param {number[]} nums` and `@return {boolean}`. A parameter may have been renamed since, so
/// it is found by its position.
fn documented(syntax: &Syntax, function: Node, parameter: Option<&str>) -> Option<String> {
    let before =
        std::iter::successors(syntax.statement_of(function).prev_sibling(), Node::prev_sibling);
    let comments = before.take_while(|&node| syntax.is_comment(node)).map(|node| syntax.text(node));
    let comment =
        comments.into_iter().find(|text| text.contains("@param") || text.contains("@return"))?;
    let (tag, position) = match parameter {
        Some(name) => {
            ("param", syntax.parameters(function).iter().position(|&own| syntax.text(own) == name)?)
        }
        None => ("returns?", 0),
    };
    let wanted = pattern(&format!(r"@{tag} *\{{([^}}]*)\}}"));
    let lines = comment.lines().filter(|line| line.contains('@'));
    lines.flat_map(|line| wanted.captures_iter(line)).nth(position).map(|found| found[1].into())
}
