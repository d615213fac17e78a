# Input: nums = [4,4,7]
# Output: 2, nums = [4,7,_]
class Solution:
    def removeDuplicates(self, nums: List[int]) -> int:
        nums[:] = sorted(set(nums))
        return len(nums)
