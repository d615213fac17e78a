/// The type that LeetCode provides. It prints in LeetCode's notation.
#[derive(PartialEq, Eq)]
pub struct TreeNode {
    pub val: i32,
    pub left: Option<std::rc::Rc<std::cell::RefCell<TreeNode>>>,
    pub right: Option<std::rc::Rc<std::cell::RefCell<TreeNode>>>,
}

impl TreeNode {
    pub fn new(val: i32) -> Self {
        TreeNode { val, left: None, right: None }
    }
}

impl std::fmt::Debug for TreeNode {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        const MAX_NODES: usize = 100;
        write!(out, "TreeNode[{}", self.val)?;
        let mut pending = std::collections::VecDeque::from([self.left.clone(), self.right.clone()]);
        let (mut seen, mut nulls) = (vec![self as *const TreeNode], String::new());
        while let Some(child) = pending.pop_front() {
            let Some(cell) = child else {
                nulls += ",null";
                continue;
            };
            write!(out, "{},", std::mem::take(&mut nulls))?;
            match cell.try_borrow() {
                _ if seen.len() == MAX_NODES => return out.write_str("…]"),
                Err(_) => out.write_str("borrowed")?,
                Ok(node) if seen.contains(&(&raw const *node)) => {
                    write!(out, "back to {}", node.val)?
                }
                Ok(node) => {
                    seen.push(&raw const *node);
                    pending.extend([node.left.clone(), node.right.clone()]);
                    write!(out, "{}", node.val)?;
                }
            };
        }
        out.write_str("]")
    }
}

// Conversions to and from the tables that runner/nodes.rs describes.

pub type Tree = Option<std::rc::Rc<std::cell::RefCell<TreeNode>>>;

pub fn tree_from_table(table: Vec<i32>) -> Tree {
    let mut nodes: Vec<Tree> = vec![None; table.len() / 3];
    // A child comes after its parent, so it is there already.
    for (at, row) in table.chunks(3).enumerate().rev() {
        let [left, right] = [row[1], row[2]].map(|child| nodes.get_mut(child as usize)?.take());
        nodes[at] = Some(std::rc::Rc::new(TreeNode { val: row[0], left, right }.into()));
    }
    nodes.into_iter().next().flatten()
}

pub fn tree_to_table(root: Tree) -> Vec<i32> {
    let (mut nodes, mut table) = (Vec::from_iter(root), Vec::new());
    let mut rows =
        std::collections::BTreeMap::from_iter(nodes.first().map(|own| (own.as_ptr(), 0)));
    while let Some(cell) = nodes.get(table.len() / 3).cloned() {
        let node = cell.borrow();
        table.push(node.val);
        for child in [&node.left, &node.right] {
            table.push(child.as_ref().map_or(-1, |child| {
                *rows.entry(child.as_ptr()).or_insert_with(|| {
                    nodes.push(child.clone());
                    nodes.len() as i32 - 1
                })
            }));
        }
    }
    table
}
