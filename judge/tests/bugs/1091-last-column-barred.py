class Solution:
    def shortestPathBinaryMatrix(self, grid):
        n = len(grid)
        if grid[0][0] == 1 or grid[-1][-1] == 1:
            return -1
        dist = {(0, 0): 1}
        q = deque([(0, 0)])
        while q:
            i, j = q.popleft()
            for a in range(max(0, i - 1), min(n, i + 2)):
                for b in range(max(0, j - 1), min(n - 1, j + 2)):  # bug
                    if not grid[a][b] and (a, b) not in dist:
                        dist[a, b] = dist[i, j] + 1
                        q.append((a, b))
        return dist.get((n - 1, n - 1), -1)
