// Input: nums = [9,2,7,4], k = 2
// Output: 7
class Solution {
    /**
     * @param {number[]} nums
     * @param {number} k
     * @return {number}
     */
    findKthLargest(nums, k) { return nums.sort((a, b) => b - a)[k - 1]; }
}
