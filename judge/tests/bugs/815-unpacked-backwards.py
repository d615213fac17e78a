class Solution:
    def numBusesToDestination(self, routes, source, target):
        if source == target:
            return 0
        graph = defaultdict(set)
        for i, route in enumerate(routes):
            for stop in route:
                graph[stop].add(i)
        queue = deque([(source, 0)])
        seen_stops = {source}
        seen_buses = set()
        while queue:
            count, stop = queue.popleft()  # bug
            if stop == target:
                return count
            for bus in graph[stop]:
                if bus in seen_buses:
                    continue
                seen_buses.add(bus)
                for nxt in routes[bus]:
                    if nxt not in seen_stops:
                        seen_stops.add(nxt)
                        queue.append((nxt, count + 1))
        return -1
