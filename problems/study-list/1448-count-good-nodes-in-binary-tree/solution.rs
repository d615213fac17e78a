// A node is good if it is at least the greatest value above it, so only that value is passed down.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn good_nodes(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        Self::count_good(&root, i32::MIN)
    }

    fn count_good(tree: &Option<Rc<RefCell<TreeNode>>>, greatest_above: i32) -> i32 {
        let Some(node) = tree else { return 0 };
        let node = node.borrow();
        let greatest = greatest_above.max(node.val);
        i32::from(node.val >= greatest_above)
            + Self::count_good(&node.left, greatest)
            + Self::count_good(&node.right, greatest)
    }
}
