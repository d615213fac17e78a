from collections import Counter


class Solution:
    def subsetsWithDup(self, nums: list[int]) -> list[list[int]]:
        # A subset is fixed by how many copies of each value it takes.
        subsets: list[list[int]] = [[]]
        for number, count in Counter(nums).items():
            subsets = [own + [number] * copies for own in subsets for copies in range(count + 1)]
        return subsets
