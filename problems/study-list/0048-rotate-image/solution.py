class Solution:
    def rotate(self, matrix: list[list[int]]) -> None:
        # After a clockwise turn, each row is an old column, read from the bottom.
        for i in range(len(matrix)):
            for j in range(i):
                matrix[i][j], matrix[j][i] = matrix[j][i], matrix[i][j]
        for row in matrix:
            row.reverse()
