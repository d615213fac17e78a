class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        # The first cell of each row and column notes whether to clear it. Those cells change last.
        rows, columns = len(matrix), len(matrix[0])
        clear_first_row = 0 in matrix[0]
        clear_first_column = any(row[0] == 0 for row in matrix)
        for i in range(1, rows):
            for j in range(1, columns):
                if matrix[i][j] == 0:
                    matrix[i][0] = matrix[0][j] = 0
        for i in range(1, rows):
            for j in range(1, columns):
                if matrix[i][0] == 0 or matrix[0][j] == 0:
                    matrix[i][j] = 0
        if clear_first_row:
            for j in range(columns):
                matrix[0][j] = 0
        if clear_first_column:
            for row in matrix:
                row[0] = 0
