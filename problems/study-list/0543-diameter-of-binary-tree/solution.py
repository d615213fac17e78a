from typing import Optional


class Solution:
    def diameterOfBinaryTree(self, root: Optional[TreeNode]) -> int:
        # The longest path is inside one subtree, or it joins the deepest nodes of both.
        def height_and_diameter(node: Optional[TreeNode]) -> tuple[int, int]:
            if node is None:
                return 0, 0
            left, in_left = height_and_diameter(node.left)
            right, in_right = height_and_diameter(node.right)
            return 1 + max(left, right), max(in_left, in_right, left + right)

        return height_and_diameter(root)[1]
