import heapq


class Solution:
    def lastStoneWeight(self, stones: list[int]) -> int:
        # heapq gives the smallest first, so the weights are negated. A stone of 0 changes nothing.
        heap = [-weight for weight in stones]
        heapq.heapify(heap)
        while len(heap) > 1:
            heaviest, second = heapq.heappop(heap), heapq.heappop(heap)
            heapq.heappush(heap, heaviest - second)
        return -heap[0]
