class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        # One group must make half of the total. Groups with the same sum are kept only once.
        half, odd = divmod(sum(nums), 2)
        if odd:
            return False
        sums = {0}
        for number in nums:
            sums |= {old + number for old in sums if old + number <= half}
        return half in sums
