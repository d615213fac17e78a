class Solution:
    def longestIncreasingPath(self, matrix: list[list[int]]) -> int:
        # The cells are visited from the greatest, so each cell that a path can go on to is done.
        rows, columns = len(matrix), len(matrix[0])
        cells = [(matrix[r][c], r, c) for r in range(rows) for c in range(columns)]
        longest = [[1] * columns for _ in range(rows)]
        for number, row, column in sorted(cells, reverse=True):
            for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if 0 <= r < rows and 0 <= c < columns and matrix[r][c] > number:
                    longest[row][column] = max(longest[row][column], longest[r][c] + 1)
        return max(map(max, longest))
