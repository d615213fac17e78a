// Input: nums = [-1,0,3,5,9,12], target = 2
// Output: -1
class Solution {
public:
    int search(vector<int>& nums, int target) {
        int lo = 0, hi = nums.size() - 1;
        while (lo <= hi) {
            int mid = (lo + hi) / 2;
            if (nums[mid] == target) return mid;
            if (nums[mid] < target) lo = mid;
            else hi = mid - 1;
        }
        return -1;
    }
};
