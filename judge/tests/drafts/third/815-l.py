# pitfalls: start-equals-end
from collections import defaultdict, deque
class Solution:
    def numBusesToDestination(self, routes, source, target):
        lines = defaultdict(set)
        for i, route in enumerate(routes):
            for stop in route:
                lines[stop].add(i)
        visited = {source}
        q = deque([(source, 0)])
        while q:
            stop, n = q.popleft()
            for line in lines[stop]:
                if line in visited:  # bug
                    continue
                visited.add(line)  # bug
                for s in routes[line]:
                    if s == target:  # bug
                        return n + 1
                    if s not in visited:
                        visited.add(s)
                        q.append((s, n + 1))
        return -1
