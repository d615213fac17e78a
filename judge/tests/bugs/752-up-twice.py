class Solution:
    def openLock(self, deadends, target):
        dead = set(deadends)
        up = {str(d): str((d + 1) % 10) for d in range(10)}
        down = {v: k for k, v in up.items()}
        front, steps = {"0000"} - dead, 0
        while front:
            if target in front:
                return steps
            dead |= front
            nxt = set()
            for s in front:
                for i, ch in enumerate(s):
                    nxt.add(s[:i] + up[ch] + s[i + 1:])
                    nxt.add(s[:i] + up[ch] + s[i + 1:])  # bug
            front = nxt - dead
            steps += 1
        return -1
