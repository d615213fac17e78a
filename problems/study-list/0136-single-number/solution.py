class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        # The second copy of a number flips back the bits that the first copy flipped.
        unpaired = 0
        for number in nums:
            unpaired ^= number
        return unpaired
