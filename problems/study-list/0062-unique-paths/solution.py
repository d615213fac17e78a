from itertools import accumulate


class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        # A cell adds the cell above to the one on its left, so a row is a running sum of the last.
        row = [1] * n
        for _ in range(m - 1):
            row = list(accumulate(row))
        return row[-1]
