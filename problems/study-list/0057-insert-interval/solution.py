class Solution:
    def insert(self, intervals: list[list[int]], newInterval: list[int]) -> list[list[int]]:
        # The intervals that meet the new one are next to each other, and become one with it.
        start, end = newInterval
        before = [interval for interval in intervals if interval[1] < start]
        after = [interval for interval in intervals if interval[0] > end]
        meeting = intervals[len(before) : len(intervals) - len(after)]
        if meeting:
            start = min(start, meeting[0][0])
            end = max(end, meeting[-1][1])
        return [*before, [start, end], *after]
