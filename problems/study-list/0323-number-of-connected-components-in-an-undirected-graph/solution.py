class Solution:
    def countComponents(self, n: int, edges: list[list[int]]) -> int:
        # Each round takes any node that is left, and removes its whole component.
        neighbors: list[list[int]] = [[] for _ in range(n)]
        for a, b in edges:
            neighbors[a].append(b)
            neighbors[b].append(a)
        unseen = set(range(n))
        components = 0
        while unseen:
            components += 1
            stack = [unseen.pop()]
            while stack:
                for neighbor in neighbors[stack.pop()]:
                    if neighbor in unseen:
                        unseen.remove(neighbor)
                        stack.append(neighbor)
        return components
