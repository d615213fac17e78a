//! How Python writes LeetCode's types.

use judge_core::model::Nodes;
use judge_core::model::Shape::{self, *};

use crate::language::types::Types;
use crate::regex::pattern;
use crate::syntax::{Node, Syntax, parts};

pub static TYPES: Types = Types {
    names: &[
        ("int", Long),
        ("float", Double),
        ("bool", Bool),
        ("str", Text),
        ("TreeNode", Tree),
        ("ListNode", Linked),
        ("Node", Shape::Node(&Nodes::UNKNOWN)),
        ("list", Json),
        ("List", Json),
        ("Any", Json),
        ("", Json),
    ],
    convertible: &[],
    lists: &[("List[", "]"), ("list[", "]"), ("Sequence[", "]")],
    wrappers: &[("Optional[", "]"), ("", "|None"), ("None|", "")],
    nothing: &["None", "void"],
    has_null_text: true,
    documented,
};

/// As in `:type nums: List[int]` and `:rtype: bool`.
fn documented(syntax: &Syntax, function: Node, parameter: Option<&str>) -> Option<String> {
    let docstring = *parts(function.child_by_field_name("body")?).first()?;
    let label = parameter.map_or("rtype".into(), |name| format!("type +{name}"));
    let lines = syntax.text(docstring).lines().filter(|line| line.contains("type"));
    let wanted = pattern(&format!(r":{label} *: *(\S+)"));
    lines.into_iter().find_map(|line| Some(wanted.captures(line)?[1].into()))
}
