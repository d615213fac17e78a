class Solution:
    def jump(self, nums: list[int]) -> int:
        # This is a breadth-first search in which each level is a range of indices.
        jumps = first = last = 0
        while last < len(nums) - 1:
            farthest = max(index + nums[index] for index in range(first, last + 1))
            first, last = last + 1, farthest
            jumps += 1
        return jumps
