import heapq
from collections import Counter


class Solution:
    def leastInterval(self, tasks: list[str], n: int) -> int:
        # A round of n + 1 units can hold each letter once. It takes those with the most tasks left.
        heap = [-count for count in Counter(tasks).values()]
        heapq.heapify(heap)
        time = 0
        while heap:
            done = [-heapq.heappop(heap) for _ in range(min(n + 1, len(heap)))]
            for count in done:
                if count > 1:
                    heapq.heappush(heap, -(count - 1))
            # Only the last round ends without waiting.
            time += n + 1 if heap else len(done)
        return time
