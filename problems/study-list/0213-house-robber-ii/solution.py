class Solution:
    def rob(self, nums: list[int]) -> int:
        # Taking the first house rules out its two neighbours. Either way, the rest is a row.
        def best_in_row(start: int, end: int) -> int:
            taken = left = 0
            for house in range(start, end):
                taken, left = left + nums[house], max(taken, left)
            return max(taken, left)

        return max(nums[0] + best_in_row(2, len(nums) - 1), best_in_row(1, len(nums)))
