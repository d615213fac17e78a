// Input
// ["BSTIterator","next","hasNext","next","hasNext"]
// [[[6,2]],[],[],[],[]]
// Output
// [null,2,true,6,false]
use std::{cell::RefCell, rc::Rc};

struct BSTIterator {
    values: Vec<i32>,
}

fn descending(root: &Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
    let Some(node) = root else { return Vec::new() };
    let node = node.borrow();
    [descending(&node.right), vec![node.val], descending(&node.left)].concat()
}

impl BSTIterator {
    fn new(root: Option<Rc<RefCell<TreeNode>>>) -> Self {
        BSTIterator { values: descending(&root) }
    }

    fn next(&mut self) -> i32 {
        self.values.pop().unwrap()
    }

    fn has_next(&self) -> bool {
        !self.values.is_empty()
    }
}
