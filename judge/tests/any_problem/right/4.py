# Input: nums1 = [1,5], nums2 = [2]
# Output: 2.00000
# Input: nums1 = [1,2], nums2 = [3,8]
# Output: 2.50000
class Solution:
    def findMedianSortedArrays(self, nums1: List[int], nums2: List[int]) -> float:
        return statistics.median(nums1 + nums2)
