# pitfalls: no-wrap dead-start
class Solution:
    def openLock(self, deadends, target):
        seen, queue = set(deadends), deque([("0000", 0)])  # bug
        while queue:
            code, turns = queue.popleft()
            if code == target:
                return turns
            for i in range(4):
                for step in (1, -1):
                    digit = int(code[i]) + step
                    new = code[:i] + str(digit) + code[i + 1:]
                    if 0 <= digit <= 9 and new not in seen:  # bug
                        seen.add(new)
                        queue.append((new, turns + 1))
        return -1
