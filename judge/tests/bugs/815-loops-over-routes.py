class Solution:
    def numBusesToDestination(self, routes, source, target):
        if source == target:
            return 0
        at = defaultdict(list)
        for bus, route in enumerate(routes):
            for stop in route:
                at[stop].append(bus)
        taken = set(at[source])
        q = deque((bus, 1) for bus in taken)
        while q:
            bus, rides = q.popleft()
            for stop in route:  # bug
                if stop == target:
                    return rides
                for other in at.pop(stop, []):
                    if other not in taken:
                        taken.add(other)
                        q.append((other, rides + 1))
        return -1
