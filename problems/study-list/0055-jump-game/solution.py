class Solution:
    def canJump(self, nums: list[int]) -> bool:
        # The goal moves back to each index that reaches it, because a nearer goal is never harder.
        goal = len(nums) - 1
        for index in reversed(range(goal)):
            if index + nums[index] >= goal:
                goal = index
        return goal == 0
