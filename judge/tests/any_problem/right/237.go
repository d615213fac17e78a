// Input: head = [6,2,8,3], node = 8
// Output: [6,2,3]
func deleteNode(node *ListNode) {
	*node = *node.Next
}
