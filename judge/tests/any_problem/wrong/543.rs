// Input: root = [1,2,3,4,5]
// Output: 3
use std::rc::Rc;
use std::cell::RefCell;
impl Solution {
    pub fn diameter_of_binary_tree(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let mut best = 0;
        Self::depth(&root, &mut best);
        best
    }
    fn depth(node: &Option<Rc<RefCell<TreeNode>>>, best: &mut i32) -> i32 {
        match node {
            None => 0,
            Some(n) => {
                let l = Self::depth(&n.borrow().left, best);
                let r = Self::depth(&n.borrow().right, best);
                *best = (*best).max(l + r);
                l.max(r)
            }
        }
    }
}
