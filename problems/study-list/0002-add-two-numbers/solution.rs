// This is addition on paper: each column gives one digit, and a carry for the next column.
// A carry that is left at the end gets a node of its own.

impl Solution {
    pub fn add_two_numbers(
        mut l1: Option<Box<ListNode>>,
        mut l2: Option<Box<ListNode>>,
    ) -> Option<Box<ListNode>> {
        let (mut sum, mut carry) = (None, 0);
        let mut end = &mut sum;
        while l1.is_some() || l2.is_some() || carry > 0 {
            let mut column = carry;
            for list in [&mut l1, &mut l2] {
                if let Some(node) = list.take() {
                    column += node.val;
                    *list = node.next;
                }
            }
            carry = column / 10;
            end = &mut end.insert(Box::new(ListNode::new(column % 10))).next;
        }
        sum
    }
}
