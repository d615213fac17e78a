//! How Rust writes LeetCode's types.

use judge_core::model::Shape::*;

use crate::language::types::Types;

pub static TYPES: Types = Types {
    names: &[
        ("i32", Int),
        ("i64", Long),
        ("f64", Double),
        ("bool", Bool),
        ("char", Char),
        ("String", Text),
        ("Option<Rc<RefCell<TreeNode>>>", Tree),
        ("Option<Box<ListNode>>", Linked),
    ],
    convertible: &[],
    lists: &[("Vec<", ">")],
    wrappers: &[],
    nothing: &["", "()"],
    has_null_text: false,
    documented: |_, _, _| None,
};
