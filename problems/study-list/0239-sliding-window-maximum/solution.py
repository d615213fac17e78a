from collections import deque


class Solution:
    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        # The deque has the numbers of the window with no greater one after them, greatest first.
        candidates: deque[int] = deque()
        greatest = []
        for end, number in enumerate(nums):
            while candidates and candidates[-1] < number:
                candidates.pop()
            candidates.append(number)
            start = end - k + 1
            if start >= 0:
                greatest.append(candidates[0])
                if nums[start] == candidates[0]:
                    candidates.popleft()
        return greatest
