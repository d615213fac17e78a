class Solution:
    def searchMatrix(self, matrix: list[list[int]], target: int) -> bool:
        # The cells are sorted in reading order, so one binary search covers them all.
        columns = len(matrix[0])
        low, high = 0, len(matrix) * columns - 1
        while low <= high:
            middle = (low + high) // 2
            row, column = divmod(middle, columns)
            if matrix[row][column] == target:
                return True
            if matrix[row][column] < target:
                low = middle + 1
            else:
                high = middle - 1
        return False
