class Solution:
    def openLock(self, deadends: List[str], target: str) -> int:
        seen = set(deadends)
        if "0000" in seen:
            return -1
        seen.add("0000")
        q = deque([("0000", 0)])
        while q:
            code, turns = q.popleft()
            if code == target:
                return turns
            for i in range(4):
                for d in (1, -1):
                    digit = (int(code[i]) + d) % 10
                    new = code[:i] + digit + code[i + 1:]  # bug
                    if new not in seen:
                        seen.add(new)
                        q.append((new, turns + 1))
        return -1
