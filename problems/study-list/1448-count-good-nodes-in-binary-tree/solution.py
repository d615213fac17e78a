class Solution:
    def goodNodes(self, root: TreeNode) -> int:
        # Each node waits on the stack with the greatest value on the path to it.
        good = 0
        stack = [(root, root.val)]
        while stack:
            node, greatest = stack.pop()
            if node.val == greatest:
                good += 1
            for child in (node.left, node.right):
                if child:
                    stack.append((child, max(greatest, child.val)))
        return good
