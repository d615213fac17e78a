// Input: nums = [-2,0,3]
// Output: [0,-6,0]
const productExceptSelf = nums => nums.map((_, i) => nums.reduce((p, x, j) => i === j ? p : p * x, 1));
