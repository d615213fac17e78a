import heapq


class MedianFinder:
    # `lower` holds the smaller half, negated, so the tops of both heaps are next to the middle.
    def __init__(self) -> None:
        self.lower: list[int] = []
        self.upper: list[int] = []

    def addNum(self, num: int) -> None:
        if len(self.lower) == len(self.upper):
            heapq.heappush(self.upper, -heapq.heappushpop(self.lower, -num))
        else:
            heapq.heappush(self.lower, -heapq.heappushpop(self.upper, num))

    def findMedian(self) -> float:
        if len(self.upper) > len(self.lower):
            return float(self.upper[0])
        return (self.upper[0] - self.lower[0]) / 2
