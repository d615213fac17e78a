// The longest path that turns at a node goes to the bottom of both its subtrees. One pass finds
// every height, and tries every node as that turn.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn diameter_of_binary_tree(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let mut diameter = 0;
        Self::height(&root, &mut diameter);
        diameter
    }

    fn height(tree: &Option<Rc<RefCell<TreeNode>>>, diameter: &mut i32) -> i32 {
        let Some(node) = tree else { return 0 };
        let left = Self::height(&node.borrow().left, diameter);
        let right = Self::height(&node.borrow().right, diameter);
        *diameter = (left + right).max(*diameter);
        1 + left.max(right)
    }
}
