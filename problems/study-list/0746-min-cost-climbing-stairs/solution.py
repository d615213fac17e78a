class Solution:
    def minCostClimbingStairs(self, cost: list[int]) -> int:
        # From a step, the way to the top costs its price and the cheaper of the two ways above it.
        from_next = from_after_next = 0
        for price in reversed(cost):
            from_here = price + min(from_next, from_after_next)
            from_next, from_after_next = from_here, from_next
        return min(from_next, from_after_next)
