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

// Conversions to and from the tables that runner/nodes/ describes.

pub type Tree = Option<std::rc::Rc<std::cell::RefCell<TreeNode>>>;

/// `given` has the nodes of the earlier arguments.
pub fn tree_from_table(table: Vec<i32>, given: &mut Vec<Tree>) -> Tree {
    let (first, (values, links)) = (given.len(), table[2..].split_at(table[1] as usize));
    let new = |&val: &i32| Some(std::rc::Rc::new(TreeNode { val, left: None, right: None }.into()));
    given.extend(values.iter().map(new));
    let at = |row: i32| given.get(row as usize).cloned().flatten();
    for (node, links) in given[first..].iter().flatten().zip(links.chunks(2)) {
        let mut node = std::cell::RefCell::borrow_mut(node);
        (node.left, node.right) = (at(links[0]), at(links[1]));
    }
    at(table[0])
}

/// No problem in Rust asks which nodes are the input's own, so every node counts as new.
pub fn tree_to_table(root: Tree) -> Vec<i32> {
    let (mut nodes, mut table) = (Vec::from_iter(root), Vec::new());
    let mut rows =
        std::collections::BTreeMap::from_iter(nodes.first().map(|own| (own.as_ptr(), 0)));
    while let Some(cell) = nodes.get(table.len() / 4).cloned() {
        let node = cell.borrow();
        table.extend([-1, node.val]);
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
