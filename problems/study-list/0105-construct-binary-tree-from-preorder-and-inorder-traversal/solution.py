from typing import Optional


class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> Optional[TreeNode]:
        # The recursion makes the nodes in preorder, so each root is the next value of that list.
        place_of = {value: place for place, value in enumerate(inorder)}
        roots = iter(preorder)

        def build(start: int, end: int) -> Optional[TreeNode]:
            if start == end:
                return None
            node = TreeNode(next(roots))
            place = place_of[node.val]
            node.left = build(start, place)
            node.right = build(place + 1, end)
            return node

        return build(0, len(inorder))
