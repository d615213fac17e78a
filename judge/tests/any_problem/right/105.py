from typing import List, Optional

class TreeNode:
    def __init__(self, x):
        self.val = x
        self.left = None
        self.right = None

class Solution:
    '''
    Input: preorder = [4,2,9,6,11], inorder = [2,4,6,9,11]
    Output: [4,2,9,null,null,6,11]
    '''
    def buildTree(self, preorder: list[int], inorder: list[int]) -> 'TreeNode | None':
        if not preorder:
            return None
        root = TreeNode(preorder[0])
        k = inorder.index(root.val)
        root.left = self.buildTree(preorder[1:k + 1], inorder[:k])
        root.right = self.buildTree(preorder[k + 1:], inorder[k + 1:])
        return root

if __name__ == "__main__":
    print(Solution().buildTree([1], [1]))
