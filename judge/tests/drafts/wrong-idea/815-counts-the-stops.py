# pitfalls: counts-stops
class Solution:
    def numBusesToDestination(self, routes, source, target):
        graph = defaultdict(set)
        for route in routes:
            for a, b in zip(route, route[1:] + route[:1]):
                graph[a].add(b)
        dist = {source: 0}
        q = deque([source])
        while q:
            stop = q.popleft()
            if stop == target:
                return dist[stop]
            for nxt in graph[stop]:
                if nxt not in dist:
                    dist[nxt] = dist[stop] + 1
                    q.append(nxt)
        return -1
