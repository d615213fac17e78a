// The first value of a subtree in `preorder` is its root. The place of that value in `inorder` says
// how many of the following values are on its left.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

impl Solution {
    pub fn build_tree(preorder: Vec<i32>, inorder: Vec<i32>) -> Option<Rc<RefCell<TreeNode>>> {
        let place_of: HashMap<i32, usize> = inorder.into_iter().zip(0..).collect();
        Self::build(&preorder, 0, &place_of)
    }

    /// `start` is the place in `inorder` at which this subtree begins.
    fn build(
        preorder: &[i32],
        start: usize,
        place_of: &HashMap<i32, usize>,
    ) -> Option<Rc<RefCell<TreeNode>>> {
        let (value, rest) = preorder.split_first()?;
        let place = place_of[value];
        let (left, right) = rest.split_at(place - start);
        let mut node = TreeNode::new(*value);
        node.left = Self::build(left, start, place_of);
        node.right = Self::build(right, place + 1, place_of);
        Some(Rc::new(RefCell::new(node)))
    }
}
