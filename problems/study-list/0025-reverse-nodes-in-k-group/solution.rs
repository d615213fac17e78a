// The nodes of a group are all put in at the same link, each in front of the one before, and that
// reverses them. The length says how many groups are whole.

impl Solution {
    pub fn reverse_k_group(mut head: Option<Box<ListNode>>, k: i32) -> Option<Box<ListNode>> {
        let length = std::iter::successors(head.as_deref(), |node| node.next.as_deref()).count();
        let mut result = None;
        let mut end = &mut result;
        for _ in 0..length / k as usize {
            for _ in 0..k {
                let mut node = head?;
                head = node.next;
                node.next = end.take();
                *end = Some(node);
            }
            while let Some(node) = end {
                end = &mut node.next;
            }
        }
        *end = head;
        result
    }
}
