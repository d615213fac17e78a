class Solution:
    def maxCoins(self, nums: list[int]) -> int:
        # Between two balloons, the one that bursts last splits the rest into two separate problems.
        row = [1, *nums, 1]
        best = [[0] * len(row) for _ in row]
        for right in range(2, len(row)):
            for left in reversed(range(right - 1)):
                ends, from_left = row[left] * row[right], best[left]
                from_left[right] = max(
                    from_left[last] + ends * row[last] + best[last][right]
                    for last in range(left + 1, right)
                )
        return best[0][-1]
