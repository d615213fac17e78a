# pitfalls: none
class Solution:
    def minMutation(self, startGene, endGene, bank):
        best = float("inf")
        used = set()
        def dfs(gene, count):
            if gene == endGene:
                best = count  # bug
                return
            for g in bank:
                if g not in used and sum(a != b for a, b in zip(g, gene)) == 1:
                    used.add(g)  # bug
                    dfs(g, count + 1)
        dfs(startGene, 0)
        return best if best != float("inf") else -1
