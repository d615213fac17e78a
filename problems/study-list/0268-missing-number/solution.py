class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        # The indices and n are the whole range. Each number that is there cancels one of them.
        missing = len(nums)
        for index, number in enumerate(nums):
            missing ^= index ^ number
        return missing
