from typing import Optional


class Solution:
    def maxDepth(self, root: Optional[TreeNode]) -> int:
        # The root adds one level to the deeper of its subtrees.
        if root is None:
            return 0
        return 1 + max(self.maxDepth(root.left), self.maxDepth(root.right))
