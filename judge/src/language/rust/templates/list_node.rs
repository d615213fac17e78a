/// The type that LeetCode provides. It prints in LeetCode's notation.
#[derive(PartialEq, Eq, Clone)]
pub struct ListNode {
    pub val: i32,
    pub next: Option<Box<ListNode>>,
}

impl ListNode {
    pub fn new(val: i32) -> Self {
        ListNode { val, next: None }
    }
}

impl std::fmt::Debug for ListNode {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        const MAX_NODES: usize = 100;
        write!(out, "ListNode[{}", self.val)?;
        let mut later = std::iter::successors(self.next.as_ref(), |node| node.next.as_ref());
        later.by_ref().take(MAX_NODES - 1).try_for_each(|node| write!(out, ",{}", node.val))?;
        out.write_str(if later.next().is_some() { ",…]" } else { "]" })
    }
}

// Conversions to and from the tables that runner/nodes/ describes.

/// Each node has one owner, so the rows are always one list, in order.
pub fn linked_from_table(table: Vec<i32>) -> Option<Box<ListNode>> {
    let values = &table[2..][..table[1] as usize];
    values.iter().rev().fold(None, |next, &val| Some(Box::new(ListNode { val, next })))
}

pub fn linked_to_table(mut list: Option<Box<ListNode>>) -> Vec<i32> {
    let mut table = Vec::new();
    while let Some(mut node) = list {
        list = node.next.take();
        table.extend([-1, node.val, if list.is_some() { table.len() as i32 / 3 + 1 } else { -1 }]);
    }
    table
}
