import heapq


class Solution:
    def kClosest(self, points: list[list[int]], k: int) -> list[list[int]]:
        # With negated distances, the top of the heap is the farthest point, which is dropped.
        closest: list[tuple[int, int, int]] = []
        for x, y in points:
            heapq.heappush(closest, (-(x * x + y * y), x, y))
            if len(closest) > k:
                heapq.heappop(closest)
        return [[x, y] for _, x, y in closest]
