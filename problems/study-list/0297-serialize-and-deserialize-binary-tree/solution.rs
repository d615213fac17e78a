// Each node comes before its two subtrees, and `#` is an empty tree. So the reader always knows where
// a subtree ends, and can follow the same order.

use std::cell::RefCell;
use std::rc::Rc;

struct Codec;

impl Codec {
    fn new() -> Self {
        Codec
    }

    fn serialize(&self, root: Option<Rc<RefCell<TreeNode>>>) -> String {
        let mut words = Vec::new();
        Self::write(&root, &mut words);
        words.join(" ")
    }

    fn deserialize(&self, data: String) -> Option<Rc<RefCell<TreeNode>>> {
        Self::read(&mut data.split(' '))
    }

    fn write(tree: &Option<Rc<RefCell<TreeNode>>>, words: &mut Vec<String>) {
        match tree {
            None => words.push("#".to_string()),
            Some(node) => {
                let node = node.borrow();
                words.push(node.val.to_string());
                Self::write(&node.left, words);
                Self::write(&node.right, words);
            }
        }
    }

    fn read(words: &mut std::str::Split<char>) -> Option<Rc<RefCell<TreeNode>>> {
        let mut node = TreeNode::new(words.next()?.parse().ok()?);
        node.left = Self::read(words);
        node.right = Self::read(words);
        Some(Rc::new(RefCell::new(node)))
    }
}
