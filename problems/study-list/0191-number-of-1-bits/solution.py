class Solution:
    def hammingWeight(self, n: int) -> int:
        # Each step removes the lowest 1, and leaves the other bits as they are.
        ones = 0
        while n:
            n &= n - 1
            ones += 1
        return ones
