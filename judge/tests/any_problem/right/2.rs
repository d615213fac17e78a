// Input: l1 = [9,9], l2 = [1]
// Output: [0,0,1]
impl Solution {
    pub fn add_two_numbers(mut l1: Option<Box<ListNode>>, mut l2: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut dummy = ListNode::new(0);
        let (mut tail, mut carry) = (&mut dummy, 0);
        while l1.is_some() || l2.is_some() || carry > 0 {
            if let Some(n) = l1 { carry += n.val; l1 = n.next; }
            if let Some(n) = l2 { carry += n.val; l2 = n.next; }
            tail.next = Some(Box::new(ListNode::new(carry % 10)));
            tail = tail.next.as_mut().unwrap();
            carry /= 10;
        }
        dummy.next
    }
}
