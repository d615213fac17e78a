from heapq import heappop, heappush


class Solution:
    def minInterval(self, intervals: list[list[int]], queries: list[int]) -> list[int]:
        # With the queries in ascending order, each interval enters and leaves the heap only once.
        waiting = sorted(intervals, key=lambda interval: interval[0], reverse=True)
        started: list[tuple[int, int]] = []
        size_for = {}
        for query in sorted(queries):
            while waiting and waiting[-1][0] <= query:
                left, right = waiting.pop()
                heappush(started, (right - left + 1, right))
            while started and started[0][1] < query:
                heappop(started)
            size_for[query] = started[0][0] if started else -1
        return [size_for[query] for query in queries]
