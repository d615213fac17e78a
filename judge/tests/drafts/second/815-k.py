# pitfalls: unserved-stop
from collections import deque
class Solution:
    def numBusesToDestination(self, routes, source, target):
        at = {}
        for bus, stops in enumerate(routes):
            for s in stops:
                at[s] = [bus]  # bug
        q = deque([(source, 0)])
        taken = set()
        while q:
            stop, buses = q.popleft()
            if stop == target:
                return buses
            for bus in at[stop]:  # bug
                if bus in taken:
                    continue
                taken.add(bus)
                for s in routes[bus]:
                    q.append((s, buses + 1))
        return -1
