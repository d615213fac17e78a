from collections import defaultdict
from heapq import heappop, heappush


class Solution:
    def networkDelayTime(self, times: list[list[int]], n: int, k: int) -> int:
        # The heap gives the earliest arrival first, so the first one at each node is final.
        edges_from = defaultdict(list)
        for source, target, delay in times:
            edges_from[source].append((target, delay))
        earliest: dict[int, int] = {}
        arrivals = [(0, k)]
        while arrivals:
            time, node = heappop(arrivals)
            if node not in earliest:
                earliest[node] = time
                for target, delay in edges_from[node]:
                    heappush(arrivals, (time + delay, target))
        return max(earliest.values()) if len(earliest) == n else -1
