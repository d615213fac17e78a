# pitfalls: missing-end no-path-value start-equals-end
from collections import deque
class Solution:
    def minMutation(self, startGene, endGene, bank):
        q = deque([(startGene, 0)])
        seen = {startGene}
        while q:
            gene, d = q.popleft()
            for i in range(8):
                for c in "ACGT":
                    g = gene[:i] + c + gene[i + 1:]
                    if g == endGene:  # bug
                        return d + 1
                    if g in bank and g not in seen:
                        seen.add(g)
                        q.append((g, d + 1))
        return 0  # bug
