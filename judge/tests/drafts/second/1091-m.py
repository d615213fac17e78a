# pitfalls: counts-steps
from collections import deque
class Solution:
    def shortestPathBinaryMatrix(self, grid):
        n = len(grid)
        if grid[0][0] == 1 or grid[-1][-1] == 1:
            return -1
        q = deque([(0, 0)])
        visited = {(0, 0)}
        length = 0  # bug
        while q:
            for _ in range(len(q)):
                x, y = q.popleft()
                if (x, y) == (n, n):  # bug
                    return length
                for i in range(x - 1, x + 2):
                    for j in range(y - 1, y + 2):
                        if 0 <= i < n and 0 <= j < n and not grid[i][j] and (i, j) not in visited:
                            visited.add((i, j))
                            q.append((i, j))
            length += 1
        return -1
