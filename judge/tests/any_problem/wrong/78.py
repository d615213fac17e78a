# any order
# Input: nums = [1,2]
# Output: [[],[1],[2],[1,2]]
class Solution:
    def subsets(self, nums: List[int]) -> List[List[int]]:
        out, path = [], []
        def go(i):
            out.append(path)
            for j in range(i, len(nums)):
                path.append(nums[j])
                go(j + 1)
                path.pop()
        go(0)
        return out
