// Input: p = [5,6], q = [5,null,6]
// Output: false
func isSameTree(p, q *TreeNode) bool {
	if p == nil || q == nil { return p == q }
	return p.Val == q.Val && isSameTree(p.Left, q.Left) && isSameTree(p.Right, q.Right)
}
