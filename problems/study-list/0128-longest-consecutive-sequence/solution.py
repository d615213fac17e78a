class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        # Only the first number of a run walks along it, so the total work is linear.
        numbers = set(nums)
        longest = 0
        for start in numbers:
            if start - 1 not in numbers:
                end = start
                while end in numbers:
                    end += 1
                longest = max(longest, end - start)
        return longest
