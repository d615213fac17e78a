/**
 * Definition for singly-linked list.
 * function ListNode(val, next) {
 *     this.val = (val===undefined ? 0 : val)
 * }
 */
/**
 * @param {ListNode} head
 * @return {ListNode}
 */
var reverseList = function(head, prev = null) {
    if (!head) return prev
    const next = head.next
    head.next = prev
    return reverseList(next, head)
};
// Input: head = [7,8,9]
// Output: [9,8,7]
// Input: head = []
// Output: []
