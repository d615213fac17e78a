# pitfalls: dead-start no-wrap
from collections import deque
class Solution:
    def openLock(self, deadends, target):
        dead = set(deadends)
        q = deque([("0000", 0)])  # bug
        seen = {"0000"}
        while q:
            code, turns = q.popleft()
            if code == target:
                return turns
            for i in range(4):
                for move in (1, -1):
                    digit = int(code[i]) + move % 10  # bug
                    nxt = code[:i] + str(digit) + code[i + 1:]
                    if nxt not in seen and nxt not in dead:
                        seen.add(nxt)
                        q.append((nxt, turns + 1))
        return -1
