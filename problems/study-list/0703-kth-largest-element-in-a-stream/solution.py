import heapq


class KthLargest:
    # The smallest of the k largest numbers is the answer, and a min-heap has it at index 0.
    def __init__(self, k: int, nums: list[int]) -> None:
        self.k = k
        self.largest = heapq.nlargest(k, nums)
        heapq.heapify(self.largest)

    def add(self, val: int) -> int:
        if len(self.largest) < self.k:
            heapq.heappush(self.largest, val)
        else:
            heapq.heappushpop(self.largest, val)
        return self.largest[0]
