class Solution:
    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
        n = len(grid)
        if grid[0][0] or grid[n - 1][n - 1]:
            return -1
        dirs = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]
        seen = [[False] * n for _ in range(n)]
        seen[0][0] = True
        q = deque([(0, 0, 1)])
        while q:
            x, y, d = q.popleft()
            if x == n - 1 and y == n - 1:
                return d
            for dx, dy in dirs:
                nx, ny = x + dx, y + dx  # bug
                if 0 <= nx < n and 0 <= ny < n and not seen[nx][ny] and grid[nx][ny] == 0:
                    seen[nx][ny] = True
                    q.append((nx, ny, d + 1))
        return -1
