# Input: n = 7, bad = 3
# Output: 3
class Solution:
    def firstBadVersion(self, n: int) -> int:
        return bisect_left(range(n + 1), True, key=isBadVersion)
