#
# @lc app=leetcode id=1 lang=python3
#
# [1] Two Sum
#
# Find two positions whose numbers add up to target. You can return the answer in any order.
#
# Example 1:
#
# Input: nums = [3,8,12,4], target = 7
# Output: [0,3]
# Explanation: nums[0] + nums[3] == 7, so we return [0, 3].
#
# Example 2:
#
# Input: nums = [5,5], target = 10
# Output: [0,1]
#
# Constraints:
#
# 2 <= nums.length <= 10^4
#

# @lc code=start
class Solution:
    def twoSum(self, nums: List[int], target: int) -> List[int]:
        at = {}
        for i, x in enumerate(nums):
            if target - x in at:
                return [i, at[target - x]]
            at[x] = i
# @lc code=end
