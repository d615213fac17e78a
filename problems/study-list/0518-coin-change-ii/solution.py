class Solution:
    def change(self, amount: int, coins: list[int]) -> int:
        # A way to pay uses only the earlier kinds, or is a smaller total and one more of this kind.
        ways = [1] + [0] * amount
        for coin in coins:
            for rest in range(amount - coin + 1):
                ways[rest + coin] += ways[rest]
        return ways[amount]
