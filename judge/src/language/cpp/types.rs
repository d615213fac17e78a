//! How C++ writes LeetCode's types.

use judge_core::model::Nodes;
use judge_core::model::Shape::*;

use crate::language::types::Types;

pub static TYPES: Types = Types {
    names: &[
        ("int", Int),
        ("longlong", Long),
        ("double", Double),
        ("bool", Bool),
        ("char", Char),
        ("string", Text),
        ("TreeNode*", Tree),
        ("ListNode*", Linked),
        ("Node*", Node(&Nodes::UNKNOWN)),
    ],
    convertible: &[
        ("long", Long),
        ("int64_t", Long),
        ("longlongint", Long),
        ("longint", Long),
        ("string_view", Text),
    ],
    lists: &[("vector<", ">")],
    wrappers: &[("struct", "")],
    nothing: &["void"],
    has_null_text: false,
    documented: |_, _, _| None,
};
