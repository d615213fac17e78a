# Breadth-first search over the buses. Each bus is boarded once, and each stop's buses are read
# once.
#
# For s stops in all the routes together: O(s) time and O(s) space.

from collections import defaultdict, deque
from typing import List


class Solution:
    def numBusesToDestination(self, routes: List[List[int]], source: int, target: int) -> int:
        if source == target:
            return 0
        buses_at = defaultdict(list)
        for bus, route in enumerate(routes):
            for stop in route:
                buses_at[stop].append(bus)

        boarded = set(buses_at[source])
        queue = deque((bus, 1) for bus in boarded)
        while queue:
            bus, taken = queue.popleft()
            for stop in routes[bus]:
                if stop == target:
                    return taken
                for other in buses_at.pop(stop, []):
                    if other not in boarded:
                        boarded.add(other)
                        queue.append((other, taken + 1))
        return -1
