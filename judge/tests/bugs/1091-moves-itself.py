class Solution:
    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
        rows, cols = len(grid), len(grid[0])
        if grid[0][0] or grid[-1][-1]:
            return -1
        dist = [[-1] * cols for _ in range(rows)]
        dist[0][0] = 1
        q = deque([(0, 0)])
        moves = [(i, j) for i in (-1, 0, 1) for j in (-1, 0, 1) if i or j]
        while q:
            x, y = q.popleft()
            for dx, dy in moves:
                nx, ny = x, y = x + dx, y + dy  # bug
                if nx < 0 or ny < 0 or nx == rows or ny == cols:
                    continue
                if grid[nx][ny] == 0 and dist[nx][ny] == -1:
                    dist[nx][ny] = dist[x][y] + 1
                    q.append((nx, ny))
        return dist[-1][-1]
