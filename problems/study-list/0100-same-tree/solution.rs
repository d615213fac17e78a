// Two trees are the same if both are empty, or if their roots, their left subtrees and their right
// subtrees all agree.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn is_same_tree(
        p: Option<Rc<RefCell<TreeNode>>>,
        q: Option<Rc<RefCell<TreeNode>>>,
    ) -> bool {
        let (Some(first), Some(second)) = (&p, &q) else { return p.is_none() && q.is_none() };
        let (first, second) = (first.borrow(), second.borrow());
        first.val == second.val
            && Self::is_same_tree(first.left.clone(), second.left.clone())
            && Self::is_same_tree(first.right.clone(), second.right.clone())
    }
}
