# pitfalls: blocked-start start-equals-end
from collections import deque
class Solution:
    def shortestPathBinaryMatrix(self, grid):
        size = len(grid)
        around = [(i, j) for i in (-1, 0, 1) for j in (-1, 0, 1) if i and j]  # bug
        q = deque([(0, 0, 1)])  # bug
        seen = {(0, 0)}
        while q:
            row, col, steps = q.popleft()
            for i, j in around:
                r, c = row + i, col + j
                if r in range(size) and c in range(size) and grid[r][c] == 0 and (r, c) not in seen:
                    if r == c == size - 1:  # bug
                        return steps + 1
                    seen.add((r, c))
                    q.append((r, c, steps + 1))
        return -1
