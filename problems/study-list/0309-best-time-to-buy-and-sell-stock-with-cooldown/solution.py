class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        # A purchase can only build on the best profit of two days ago, because of the pause.
        holding = -prices[0]
        profit = earlier_profit = 0
        for price in prices:
            holding = max(holding, earlier_profit - price)
            earlier_profit, profit = profit, max(profit, holding + price)
        return profit
