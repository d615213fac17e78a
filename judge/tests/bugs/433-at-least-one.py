class Solution:
    def minMutation(self, startGene: str, endGene: str, bank: List[str]) -> int:
        def close(a, b):
            diff = 0
            for x, y in zip(a, b):
                if x != y:
                    diff += 1
            return diff >= 1  # bug

        seen = {startGene}
        q = deque([(startGene, 0)])
        while q:
            g, n = q.popleft()
            if g == endGene:
                return n
            for b in bank:
                if b not in seen and close(g, b):
                    seen.add(b)
                    q.append((b, n + 1))
        return -1
