class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        # Each index gets the product of the numbers before it, and of the numbers after it.
        answer = [1] * len(nums)
        before = after = 1
        for i in range(len(nums)):
            answer[i] *= before
            before *= nums[i]
            answer[-1 - i] *= after
            after *= nums[-1 - i]
        return answer
