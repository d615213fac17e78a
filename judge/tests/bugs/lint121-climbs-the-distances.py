class Solution:
    def find_ladders(self, start, end, dict):
        dict.add(start)
        dict.add(end)
        dist = {end: 0}
        q = collections.deque([end])
        while q:
            w = q.popleft()
            for t in self.near(w, dict):
                if t not in dist:
                    dist[t] = dist[w] + 1
                    q.append(t)
        out = []
        if start in dist:
            self.dfs([start], end, dist, dict, out)
        return out

    def near(self, w, dict):
        all = [w[:i] + c + w[i + 1:] for i in range(len(w)) for c in string.ascii_lowercase]
        return [t for t in all if t != w and t in dict]

    def dfs(self, path, end, dist, dict, out):
        if path[-1] == end:
            out.append(list(path))
            return
        for t in self.near(path[-1], dict):
            if dist[t] == dist[path[-1]] + 1:  # bug
                self.dfs(path + [t], end, dist, dict, out)
