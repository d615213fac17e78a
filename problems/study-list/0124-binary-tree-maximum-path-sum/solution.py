from typing import Optional


class Solution:
    def maxPathSum(self, root: TreeNode) -> int:
        # Each node is tried as the top of the path. A side with a negative sum is left out.
        best = root.val

        def best_way_down(node: Optional[TreeNode]) -> int:
            nonlocal best
            if node is None:
                return 0
            left = max(best_way_down(node.left), 0)
            right = max(best_way_down(node.right), 0)
            best = max(best, left + node.val + right)
            return node.val + max(left, right)

        best_way_down(root)
        return best
