class Solution:
    def containsDuplicate(self, nums: list[int]) -> bool:
        # A set keeps one copy of each number, so it is smaller exactly if a number repeats.
        return len(set(nums)) < len(nums)
