class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        # A sale is best after buying at the lowest earlier price.
        lowest = prices[0]
        best = 0
        for price in prices:
            best = max(best, price - lowest)
            lowest = min(lowest, price)
        return best
