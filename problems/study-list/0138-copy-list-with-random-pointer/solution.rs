// All the copies are made first, so each link can then be looked up. The key of a node is its
// address, because values may repeat.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

impl Solution {
    pub fn copy_random_list(head: Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> {
        let nodes = || std::iter::successors(head.clone(), |node| node.borrow().next.clone());
        let mut copies = HashMap::new();
        for node in nodes() {
            copies.insert(Rc::as_ptr(&node), Rc::new(RefCell::new(Node::new(node.borrow().val))));
        }
        let copy_of = |node: &Rc<RefCell<Node>>| copies[&Rc::as_ptr(node)].clone();
        for node in nodes() {
            let copy = copy_of(&node);
            copy.borrow_mut().next = node.borrow().next.as_ref().map(copy_of);
            copy.borrow_mut().random = node.borrow().random.as_ref().map(copy_of);
        }
        head.as_ref().map(copy_of)
    }
}
