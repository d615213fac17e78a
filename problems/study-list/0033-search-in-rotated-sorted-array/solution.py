class Solution:
    def search(self, nums: list[int], target: int) -> int:
        # One half is always sorted, and its two ends tell whether the target can be in it.
        low, high = 0, len(nums) - 1
        while low <= high:
            middle = (low + high) // 2
            if nums[middle] == target:
                return middle
            if nums[low] <= nums[middle]:
                is_on_the_left = nums[low] <= target < nums[middle]
            else:
                is_on_the_left = not nums[middle] < target <= nums[high]
            if is_on_the_left:
                high = middle - 1
            else:
                low = middle + 1
        return -1
