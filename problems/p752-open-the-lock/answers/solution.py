# Breadth-first search over the codes. A dead end is marked as seen from the start, so it is never
# entered.
#
# For w wheels and d dead ends: O(w² · 10^w + d) time and O(w · 10^w) space.

from collections import deque
from typing import List


class Solution:
    def openLock(self, deadends: List[str], target: str) -> int:
        seen = set(deadends)
        if "0000" in seen:
            return -1
        seen.add("0000")
        queue = deque([("0000", 0)])
        while queue:
            code, turns = queue.popleft()
            if code == target:
                return turns
            for i, digit in enumerate(map(int, code)):
                for click in (1, -1):
                    turned = code[:i] + str((digit + click) % 10) + code[i + 1 :]
                    if turned not in seen:
                        seen.add(turned)
                        queue.append((turned, turns + 1))
        return -1
