// The children of one level, taken from left to right, are the next level in order.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn level_order(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<Vec<i32>> {
        let (mut levels, mut level) = (Vec::new(), Vec::from_iter(root));
        while !level.is_empty() {
            levels.push(level.iter().map(|node| node.borrow().val).collect());
            let mut below = Vec::new();
            for node in level {
                below.extend(node.borrow().left.clone());
                below.extend(node.borrow().right.clone());
            }
            level = below;
        }
        levels
    }
}
