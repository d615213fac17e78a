// The reversed second half has the last node, the second from the end, and so on. One of those goes
// after each node of the first half.

impl Solution {
    pub fn reorder_list(head: &mut Option<Box<ListNode>>) {
        let length = std::iter::successors(head.as_deref(), |node| node.next.as_deref()).count();
        let mut middle = &mut *head;
        for _ in 0..length.div_ceil(2) {
            middle = &mut middle.as_mut().unwrap().next;
        }

        let (mut second_half, mut reversed) = (middle.take(), None);
        while let Some(mut node) = second_half {
            second_half = node.next;
            node.next = reversed;
            reversed = Some(node);
        }

        let mut link = head;
        while let Some(mut node) = reversed {
            let before = link.as_mut().unwrap();
            reversed = node.next;
            node.next = before.next.take();
            link = &mut before.next.insert(node).next;
        }
    }
}
