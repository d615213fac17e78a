class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        # Each digit takes a place in its row, its column and its box. No place is taken twice.
        taken: set[tuple[str, int, str]] = set()
        for row, cells in enumerate(board):
            for column, digit in enumerate(cells):
                if digit == ".":
                    continue
                box = row // 3 * 3 + column // 3
                places = {("row", row, digit), ("column", column, digit), ("box", box, digit)}
                if places & taken:
                    return False
                taken |= places
        return True
