# pitfalls: no-wrap dead-start
from collections import deque
class Solution:
    def openLock(self, deadends, target):
        def turns(code):
            for i, ch in enumerate(code):
                d = int(ch)
                if d < 9:  # bug
                    yield code[:i] + str(d + 1) + code[i + 1:]
                if d > 0:  # bug
                    yield code[:i] + str(d - 1) + code[i + 1:]
        stop = set(deadends)
        dist = {"0000": 0}
        q = deque(["0000"])  # bug
        while q:
            code = q.popleft()
            for other in turns(code):
                if other not in dist and other not in stop:
                    dist[other] = dist[code] + 1
                    q.append(other)
        return dist.get(target, -1)
