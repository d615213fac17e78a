class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        # A minus takes a number from the total twice. So count the groups that make half the gap.
        negated, odd = divmod(sum(nums) - target, 2)
        if negated < 0 or odd:
            return 0
        ways = [1] + [0] * negated
        for number in nums:
            for total in reversed(range(number, negated + 1)):
                ways[total] += ways[total - number]
        return ways[negated]
