class Solution:
    def rob(self, nums: list[int]) -> int:
        # Keep the best total with the latest house taken, and the best with that house left.
        taken = left = 0
        for coins in nums:
            taken, left = left + coins, max(taken, left)
        return max(taken, left)
