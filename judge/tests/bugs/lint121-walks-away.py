class Solution:
    def find_ladders(self, start, end, dict):
        words = set(dict) | {start, end}
        graph = {w: [] for w in words}
        for w in words:
            for i in range(len(w)):
                for c in "abcdefghijklmnopqrstuvwxyz":
                    v = w[:i] + c + w[i + 1:]
                    if v != w and v in words:
                        graph[w].append(v)
        dist = {end: 0}
        queue = [end]
        for w in queue:
            for v in graph[w]:
                if v not in dist:
                    dist[v] = dist[w] + 1
                    queue.append(v)
        out = []
        self.walk(start, end, graph, dist, [start], out)
        return out

    def walk(self, w, end, graph, dist, path, out):
        if w == end:
            out.append(list(path))
            return
        for v in graph[w]:
            if dist[v] == dist[w] + 1:  # bug
                path.append(v)
                self.walk(v, end, graph, dist, path, out)
                path.pop()
