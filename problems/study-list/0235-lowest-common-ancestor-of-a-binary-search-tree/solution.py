from typing import Optional


class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> Optional[TreeNode]:
        # The searches for p and for q take the same way, as far as the answer.
        low, high = sorted((p.val, q.val))
        node: Optional[TreeNode] = root
        while node and not low <= node.val <= high:
            node = node.left if high < node.val else node.right
        return node
