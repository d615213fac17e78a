class Solution:
    def spiralOrder(self, matrix: list[list[int]]) -> list[int]:
        # Each pass reads one ring. A ring of one row or one column has no way back.
        order: list[int] = []
        top, bottom, left, right = 0, len(matrix) - 1, 0, len(matrix[0]) - 1
        while top <= bottom and left <= right:
            order += (matrix[top][column] for column in range(left, right + 1))
            order += (matrix[row][right] for row in range(top + 1, bottom + 1))
            if top < bottom and left < right:
                order += (matrix[bottom][column] for column in range(right - 1, left, -1))
                order += (matrix[row][left] for row in range(bottom, top, -1))
            top, bottom, left, right = top + 1, bottom - 1, left + 1, right - 1
        return order
