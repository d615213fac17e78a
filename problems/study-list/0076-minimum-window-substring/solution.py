from collections import Counter


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        # Once the window has all of t, it drops only spare letters, so it stays complete.
        need = Counter(t)
        missing = len(t)
        start = 0
        best_start, best_length = 0, 0
        for end, letter in enumerate(s):
            if need[letter] > 0:
                missing -= 1
            need[letter] -= 1
            if missing == 0:
                while need[s[start]] < 0:
                    need[s[start]] += 1
                    start += 1
                length = end - start + 1
                if best_length == 0 or length < best_length:
                    best_start, best_length = start, length
        return s[best_start : best_start + best_length]
