class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        # Keeping the interval that ends first leaves the most room for the rest.
        kept_ends: list[int] = []
        for start, end in sorted(intervals, key=lambda interval: interval[1]):
            if not kept_ends or start >= kept_ends[-1]:
                kept_ends.append(end)
        return len(intervals) - len(kept_ends)
