# pitfalls: counts-steps
from collections import deque
class Solution:
    def minMutation(self, startGene, endGene, bank):
        def differ(a, b):
            return len(set(a) - set(b)) == 1  # bug
        q = deque([(startGene, 1)])  # bug
        done = set()
        while q:
            g, n = q.popleft()
            if g == endGene:
                return n
            for other in bank:
                if other not in done and differ(g, other):
                    done.add(other)
                    q.append((other, n + 1))
        return -1
