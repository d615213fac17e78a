class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        # fewest[total] is the best with the kinds so far. Going upwards lets a kind be used again.
        impossible = amount + 1
        fewest = [0] + [impossible] * amount
        for coin in coins:
            for total in range(coin, amount + 1):
                fewest[total] = min(fewest[total], fewest[total - coin] + 1)
        return -1 if fewest[amount] == impossible else fewest[amount]
