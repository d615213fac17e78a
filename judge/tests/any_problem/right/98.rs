use std::rc::Rc;
use std::cell::RefCell;
type Tree = Option<Rc<RefCell<TreeNode>>>;
impl Solution {
    /// Input: root = [6,2,8,null,null,5,9]
    /// Output: false
    pub fn is_valid_bst(root: Tree) -> bool {
        fn ok(t: &Tree, lo: i64, hi: i64) -> bool {
            match t {
                None => true,
                Some(n) => { let n = n.borrow(); let v = n.val as i64; lo < v && v < hi && ok(&n.left, lo, v) && ok(&n.right, v, hi) }
            }
        }
        ok(&root, i64::MIN, i64::MAX)
    }
}
