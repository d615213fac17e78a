class Solution:
    def findMin(self, nums: list[int]) -> int:
        # The least number stays between low and high. A fall after the middle shows its side.
        low, high = 0, len(nums) - 1
        while low < high:
            middle = (low + high) // 2
            if nums[middle] > nums[high]:
                low = middle + 1
            else:
                high = middle
        return nums[low]
