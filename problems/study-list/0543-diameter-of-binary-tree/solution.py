from __future__ import annotations


class Solution:
    def diameterOfBinaryTree(self, root: TreeNode | None) -> int:
        # The longest path is inside one subtree, or it joins the deepest nodes of both.
        def height_and_diameter(node: TreeNode | None) -> tuple[int, int]:
            if node is None:
                return 0, 0
            left, in_left = height_and_diameter(node.left)
            right, in_right = height_and_diameter(node.right)
            return 1 + max(left, right), max(in_left, in_right, left + right)

        return height_and_diameter(root)[1]
