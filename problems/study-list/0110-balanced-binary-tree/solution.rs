// Each node is checked as soon as the heights of its subtrees are known. `None` means that some node
// below is not balanced, and `?` passes that up.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn is_balanced(root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        Self::balanced_height(&root).is_some()
    }

    fn balanced_height(tree: &Option<Rc<RefCell<TreeNode>>>) -> Option<u32> {
        let Some(node) = tree else { return Some(0) };
        let left = Self::balanced_height(&node.borrow().left)?;
        let right = Self::balanced_height(&node.borrow().right)?;
        (left.abs_diff(right) <= 1).then_some(1 + left.max(right))
    }
}
