# Input: adjList = [[2],[1]]
# Output: [[2],[1]]

# class Node:
#     def __init__(self, val=0, neighbors=None): ...

class Solution:
    def cloneGraph(self, node: "Node") -> "Node":
        return Node(node.val, node.neighbors)
