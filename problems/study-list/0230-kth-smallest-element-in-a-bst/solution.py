from typing import Optional


class Solution:
    def kthSmallest(self, root: Optional[TreeNode], k: int) -> int:
        # A node waits on the stack until all on its left are counted, so they leave it in order.
        waiting = []
        node = root
        while True:
            while node:
                waiting.append(node)
                node = node.left
            smallest = waiting.pop()
            k -= 1
            if k == 0:
                return smallest.val
            node = smallest.right
