/*
 * 输入：nums = [0,4,0,5]
 * 输出：[4,5,0,0]
 */
/**
 * @param {number[]} nums
 * @return {void} Do not return anything, modify nums in-place instead.
 */
var moveZeroes = function(nums) {
    let k = 0;
    for (let i = 0; i < nums.length; i++) if (nums[i]) { [nums[k], nums[i]] = [nums[i], nums[k]]; k++; }
};
