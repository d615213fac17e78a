# pitfalls: counts-per-state
from collections import deque
class Solution:
    def openLock(self, deadends, target):
        seen = set(deadends)
        if "0000" in seen:
            return -1
        q = deque("0000")  # bug
        count = 0
        while q:
            for _ in range(len(q)):
                cur = q.popleft()
                if cur == target:
                    return count
                for i in range(len(cur)):
                    for d in (-1, 1):
                        s = cur[:i] + str((int(cur[i]) + d) % 10) + cur[i + 1:]
                        if s not in seen:
                            seen.add(s)
                            q.append(s)
                count += 1  # bug
        return -1
