from collections import deque


class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        # Each island is counted at its first cell, and then all its land is turned into water.
        islands = 0
        for row in range(len(grid)):
            for column in range(len(grid[0])):
                if grid[row][column] == "1":
                    islands += 1
                    self.sink(grid, row, column)
        return islands

    def sink(self, grid: list[list[str]], row: int, column: int) -> None:
        rows, columns = len(grid), len(grid[0])
        grid[row][column] = "0"
        queue = deque([(row, column)])
        while queue:
            row, column = queue.popleft()
            for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if 0 <= r < rows and 0 <= c < columns and grid[r][c] == "1":
                    # Marking it now keeps its other neighbours from adding it again.
                    grid[r][c] = "0"
                    queue.append((r, c))
