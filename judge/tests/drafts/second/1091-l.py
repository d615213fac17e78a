# pitfalls: four-directions blocked-start no-visited-set
from collections import deque
class Solution:
    def shortestPathBinaryMatrix(self, grid):
        n = len(grid)
        moves = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # bug
        q = deque([(0, 0, 1)])  # bug
        grid[0][0] = 1
        while q:
            r, c, d = q.popleft()
            if r == n - 1 and c == n - 1:
                return d
            for dr, dc in moves:
                nr, nc = r + dr, c + dc
                if 0 <= nr < n and 0 <= nc < n and grid[nr][nc] == 0:
                    grid[nr][nc] == 1  # bug
                    q.append((nr, nc, d + 1))
        return -1
