from bisect import bisect_left


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        # For each length, only the smallest last number matters: it is the easiest to extend.
        smallest_end: list[int] = []
        for number in nums:
            if not smallest_end or number > smallest_end[-1]:
                smallest_end.append(number)
            else:
                smallest_end[bisect_left(smallest_end, number)] = number
        return len(smallest_end)
