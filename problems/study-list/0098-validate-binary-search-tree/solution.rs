// The nodes above a subtree allow it only the values between two limits. Those have 64 bits, since
// a node may have the least or the greatest value of 32 bits.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn is_valid_bst(root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        Self::is_between(&root, i64::MIN, i64::MAX)
    }

    fn is_between(tree: &Option<Rc<RefCell<TreeNode>>>, low: i64, high: i64) -> bool {
        let Some(node) = tree else { return true };
        let node = node.borrow();
        let value = i64::from(node.val);
        low < value
            && value < high
            && Self::is_between(&node.left, low, value)
            && Self::is_between(&node.right, value, high)
    }
}
