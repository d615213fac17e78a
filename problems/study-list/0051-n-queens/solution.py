class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        # Along a diagonal, either row + column or row - column stays the same.
        boards: list[list[str]] = []
        rows: list[str] = []
        columns: set[int] = set()
        sums: set[int] = set()
        differences: set[int] = set()

        def place(row: int) -> None:
            if row == n:
                boards.append(rows.copy())
                return
            for column in range(n):
                if column in columns or row + column in sums or row - column in differences:
                    continue
                columns.add(column)
                sums.add(row + column)
                differences.add(row - column)
                rows.append("." * column + "Q" + "." * (n - 1 - column))
                place(row + 1)
                rows.pop()
                columns.remove(column)
                sums.remove(row + column)
                differences.remove(row - column)

        place(0)
        return boards
