// In a cycle, the fast pointer gains one node on the slow one in each step, so it cannot jump over
// it. With no cycle, it reaches the end.

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn has_cycle(head: Option<Rc<RefCell<Node>>>) -> bool {
        let next = |node: Rc<RefCell<Node>>| node.borrow().next.clone();
        let (mut slow, mut fast) = (head.clone(), head);
        loop {
            slow = slow.and_then(next);
            fast = fast.and_then(next).and_then(next);
            let (Some(slow), Some(fast)) = (&slow, &fast) else { return false };
            if Rc::ptr_eq(slow, fast) {
                return true;
            }
        }
    }
}
