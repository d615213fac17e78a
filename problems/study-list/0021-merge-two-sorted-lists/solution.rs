// The smaller of the two front nodes is the smallest node that is left, so it comes next.
// `end` is the empty link at the end of the merged list.

impl Solution {
    pub fn merge_two_lists(
        mut list1: Option<Box<ListNode>>,
        mut list2: Option<Box<ListNode>>,
    ) -> Option<Box<ListNode>> {
        let mut merged = None;
        let mut end = &mut merged;
        while let (Some(first), Some(second)) = (&list1, &list2) {
            let smaller = if first.val <= second.val { &mut list1 } else { &mut list2 };
            let mut node = smaller.take().unwrap();
            *smaller = node.next.take();
            end = &mut end.insert(node).next;
        }
        *end = list1.or(list2);
        merged
    }
}
