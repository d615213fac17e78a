// Every node is tried as the top of the subtree. `==` on two trees compares their values and their
// children, all the way down.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn is_subtree(
        root: Option<Rc<RefCell<TreeNode>>>,
        sub_root: Option<Rc<RefCell<TreeNode>>>,
    ) -> bool {
        let Some(node) = &root else { return false };
        root == sub_root
            || Self::is_subtree(node.borrow().left.clone(), sub_root.clone())
            || Self::is_subtree(node.borrow().right.clone(), sub_root)
    }
}
