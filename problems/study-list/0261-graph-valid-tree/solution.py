class Solution:
    def validTree(self, n: int, edges: list[list[int]]) -> bool:
        # If n - 1 edges connect all n nodes, none of them is left over to close a cycle.
        if len(edges) != n - 1:
            return False
        neighbors: list[list[int]] = [[] for _ in range(n)]
        for a, b in edges:
            neighbors[a].append(b)
            neighbors[b].append(a)
        seen = {0}
        stack = [0]
        while stack:
            for neighbor in neighbors[stack.pop()]:
                if neighbor not in seen:
                    seen.add(neighbor)
                    stack.append(neighbor)
        return len(seen) == n
