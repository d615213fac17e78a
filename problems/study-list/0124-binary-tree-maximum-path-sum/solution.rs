// The best path that turns at a node adds the best way down on each side, if that gains anything.
// Its parent can continue only one of those two ways.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn max_path_sum(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let mut best = i32::MIN;
        Self::gain(&root, &mut best);
        best
    }

    /// The greatest sum of a way down from the top of `tree`. The way may be empty.
    fn gain(tree: &Option<Rc<RefCell<TreeNode>>>, best: &mut i32) -> i32 {
        let Some(node) = tree else { return 0 };
        let node = node.borrow();
        let (left, right) = (Self::gain(&node.left, best), Self::gain(&node.right, best));
        *best = (left + node.val + right).max(*best);
        (node.val + left.max(right)).max(0)
    }
}
