class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        # A negative sum cannot help what follows it, so the subarray starts again after one.
        best = nums[0]
        total = 0
        for number in nums:
            total = max(total + number, number)
            best = max(best, total)
        return best
