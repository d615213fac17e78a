# Breadth-first search over the cells. A cell is filled in as it enters the queue, so it enters
# only once.
#
# For an n × n grid: O(n²) time and O(n²) space.

from collections import deque
from typing import List


class Solution:
    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
        if grid[0][0] == 1:
            return -1
        n = len(grid)
        grid[0][0] = 1
        queue = deque([(0, 0, 1)])
        while queue:
            row, column, length = queue.popleft()
            if row == column == n - 1:
                return length
            for r in (row - 1, row, row + 1):
                for c in (column - 1, column, column + 1):
                    if 0 <= r < n and 0 <= c < n and grid[r][c] == 0:
                        grid[r][c] = 1
                        queue.append((r, c, length + 1))
        return -1
