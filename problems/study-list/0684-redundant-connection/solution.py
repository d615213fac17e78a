class Solution:
    def findRedundantConnection(self, edges: list[list[int]]) -> list[int]:
        # Only the last edge of the cycle joins two nodes that are already in one group.
        parent = list(range(len(edges) + 1))

        def root(node: int) -> int:
            if parent[node] != node:
                parent[node] = root(parent[node])
            return parent[node]

        for a, b in edges:
            if root(a) == root(b):
                return [a, b]
            parent[root(a)] = root(b)
        return []
