from functools import cache


class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        # Whether s[:i] matches p[:j] depends on the last unit of the pattern, and on shorter pairs.
        @cache
        def matches(i: int, j: int) -> bool:
            if j == 0:
                return i == 0
            if p[j - 1] == "*":
                repeats = i > 0 and p[j - 2] in (s[i - 1], ".")
                return matches(i, j - 2) or (repeats and matches(i - 1, j))
            return i > 0 and p[j - 1] in (s[i - 1], ".") and matches(i - 1, j - 1)

        return matches(len(s), len(p))
