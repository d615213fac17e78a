//! How Go writes LeetCode's types.

use judge_core::model::Nodes;
use judge_core::model::Shape::*;

use crate::language::types::Types;

pub static TYPES: Types = Types {
    names: &[
        ("int", Long),
        ("int64", Long),
        ("int32", Int),
        ("float64", Double),
        ("bool", Bool),
        ("byte", Char),
        ("rune", Char),
        ("string", Text),
        ("*TreeNode", Tree),
        ("*ListNode", Linked),
        ("*Node", Node(&Nodes::UNKNOWN)),
    ],
    convertible: &[],
    lists: &[("[]", "")],
    wrappers: &[("(", ")")],
    nothing: &[""],
    has_null_text: false,
    documented: |_, _, _| None,
};
