from math import inf


class Solution:
    def findMedianSortedArrays(self, nums1: list[int], nums2: list[int]) -> float:
        # Cut both lists so that half of the numbers are on the left. The cuts are right when no
        # number on the left is greater than one on the right.
        def around(nums: list[int], cut: int) -> tuple[float, float]:
            return nums[cut - 1] if cut > 0 else -inf, nums[cut] if cut < len(nums) else inf

        short, long = sorted((nums1, nums2), key=len)
        total = len(short) + len(long)
        low, high = 0, len(short)
        while True:
            cut = (low + high) // 2
            short_left, short_right = around(short, cut)
            long_left, long_right = around(long, total // 2 - cut)
            if short_left > long_right:
                high = cut - 1
            elif long_left > short_right:
                low = cut + 1
            else:
                lower, upper = max(short_left, long_left), min(short_right, long_right)
                return float(upper) if total % 2 else (lower + upper) / 2
