from typing import Optional


class Solution:
    def isBalanced(self, root: Optional[TreeNode]) -> bool:
        # A subtree that is not balanced has the height None, and so has every tree around it.
        def height(node: Optional[TreeNode]) -> Optional[int]:
            if node is None:
                return 0
            left, right = height(node.left), height(node.right)
            if left is None or right is None or abs(left - right) > 1:
                return None
            return 1 + max(left, right)

        return height(root) is not None
