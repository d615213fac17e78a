//! How Java writes LeetCode's types.

use judge_core::model::Nodes;
use judge_core::model::Shape::*;

use crate::language::types::Types;

pub static TYPES: Types = Types {
    names: &[
        ("int", Int),
        ("Integer", Int),
        ("long", Long),
        ("Long", Long),
        ("double", Double),
        ("Double", Double),
        ("boolean", Bool),
        ("Boolean", Bool),
        ("char", Char),
        ("Character", Char),
        ("String", Text),
        ("TreeNode", Tree),
        ("ListNode", Linked),
        ("Node", Node(&Nodes::UNKNOWN)),
    ],
    convertible: &[],
    lists: &[("", "[]"), ("List<", ">"), ("ArrayList<", ">")],
    wrappers: &[("javautil", "")],
    nothing: &["void"],
    has_null_text: true,
    documented: |_, _, _| None,
};
