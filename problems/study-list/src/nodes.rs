//! The two types that LeetCode gives to a solution in Rust, and their notations.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use judge_core::model::value::items;
use serde_json::Value;

use crate::json::{FromJson, IntoJson};

#[derive(PartialEq, Eq, Clone, Debug)]
pub struct ListNode {
    pub val: i32,
    pub next: Option<Box<ListNode>>,
}

#[derive(PartialEq, Eq, Debug)]
pub struct TreeNode {
    pub val: i32,
    pub left: Option<Rc<RefCell<TreeNode>>>,
    pub right: Option<Rc<RefCell<TreeNode>>>,
}

impl ListNode {
    pub fn new(val: i32) -> ListNode {
        ListNode { val, next: None }
    }
}

impl TreeNode {
    pub fn new(val: i32) -> TreeNode {
        TreeNode { val, left: None, right: None }
    }
}

impl FromJson for Option<Box<ListNode>> {
    fn from_json(value: &Value) -> Self {
        let values = items(value).iter().rev().map(i32::from_json);
        values.fold(None, |next, val| Some(Box::new(ListNode { next, ..ListNode::new(val) })))
    }
}

impl IntoJson for Option<Box<ListNode>> {
    fn into_json(mut self) -> Value {
        let mut values = Vec::new();
        while let Some(node) = self {
            values.push(node.val);
            self = node.next;
        }
        values.into()
    }
}

/// A node that is named by its value becomes a tree with only that node.
impl FromJson for Option<Rc<RefCell<TreeNode>>> {
    fn from_json(value: &Value) -> Self {
        let node = |own: &Value| Some(Rc::new(RefCell::new(TreeNode::new(own.as_i64()? as i32))));
        let levels = if value.is_number() { std::slice::from_ref(value) } else { items(value) };
        let mut nodes = levels.iter().map(node);
        let root = nodes.next()??;
        let mut parents = VecDeque::from([root.clone()]);
        while let Some(parent) = parents.pop_front() {
            let mut parent = parent.borrow_mut();
            (parent.left, parent.right) = (nodes.next().flatten(), nodes.next().flatten());
            parents.extend([&parent.left, &parent.right].into_iter().flatten().cloned());
        }
        Some(root)
    }
}

impl IntoJson for Option<Rc<RefCell<TreeNode>>> {
    fn into_json(self) -> Value {
        let (mut levels, mut pending) = (Vec::new(), VecDeque::from([self]));
        while let Some(link) = pending.pop_front() {
            levels.push(link.as_ref().map(|node| node.borrow().val));
            if let Some(node) = link {
                pending.extend([node.borrow().left.clone(), node.borrow().right.clone()]);
            }
        }
        while levels.last() == Some(&None) {
            levels.pop();
        }
        levels.into()
    }
}
