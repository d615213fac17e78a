class Solution:
    def maxAreaOfIsland(self, grid: list[list[int]]) -> int:
        # A cell becomes water when it is counted, so it is counted only once.
        rows, columns = len(grid), len(grid[0])

        def sink(row: int, column: int) -> int:
            if not (0 <= row < rows and 0 <= column < columns and grid[row][column] == 1):
                return 0
            grid[row][column] = 0
            area = 1
            for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                area += sink(r, c)
            return area

        return max(sink(row, column) for row in range(rows) for column in range(columns))
