# pitfalls: counts-stops
class Solution:
    def numBusesToDestination(self, routes, source, target):
        after = defaultdict(list)
        for route in routes:
            for a, b in zip(route, route[1:] + route[:1]):
                after[a].append(b)  # bug
        queue, seen = deque([(source, 0)]), {source}
        while queue:
            stop, buses = queue.popleft()
            if stop == target:
                return buses
            for other in after[stop]:
                if other not in seen:
                    seen.add(other)
                    queue.append((other, buses + 1))
        return -1
