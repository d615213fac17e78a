from typing import Optional


class Solution:
    def isSubtree(self, root: Optional[TreeNode], subRoot: Optional[TreeNode]) -> bool:
        # The subtree is the whole tree, or it is somewhere on the left or on the right.
        if root is None:
            return False
        if self._is_same(root, subRoot):
            return True
        return self.isSubtree(root.left, subRoot) or self.isSubtree(root.right, subRoot)

    def _is_same(self, one: Optional[TreeNode], other: Optional[TreeNode]) -> bool:
        if one is None or other is None:
            return one is other
        if one.val != other.val:
            return False
        return self._is_same(one.left, other.left) and self._is_same(one.right, other.right)
