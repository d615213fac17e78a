// Visiting the left subtree, the node and the right subtree gives the values in sorted order.
// The search counts down, and stops at the k-th.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn kth_smallest(root: Option<Rc<RefCell<TreeNode>>>, mut k: i32) -> i32 {
        Self::count_down(&root, &mut k).unwrap()
    }

    fn count_down(tree: &Option<Rc<RefCell<TreeNode>>>, remaining: &mut i32) -> Option<i32> {
        let node = tree.as_ref()?.borrow();
        if let Some(found) = Self::count_down(&node.left, remaining) {
            return Some(found);
        }
        *remaining -= 1;
        if *remaining == 0 { Some(node.val) } else { Self::count_down(&node.right, remaining) }
    }
}
