// Each node is copied once. Its copy is in the map before its neighbours are visited, so a cycle that
// leads back to the node finds the copy and ends there.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

type Link = Rc<RefCell<Node>>;

impl Solution {
    pub fn clone_graph(node: Option<Rc<RefCell<Node>>>) -> Option<Rc<RefCell<Node>>> {
        node.map(|node| Self::copy_of(&node.borrow(), &mut HashMap::new()))
    }

    fn copy_of(node: &Node, copies: &mut HashMap<i32, Link>) -> Link {
        if let Some(copy) = copies.get(&node.val) {
            return copy.clone();
        }
        let copy = Rc::new(RefCell::new(Node::new(node.val)));
        copies.insert(node.val, copy.clone());
        for neighbor in &node.neighbors {
            let copied = Self::copy_of(&neighbor.borrow(), copies);
            copy.borrow_mut().neighbors.push(copied);
        }
        copy
    }
}
