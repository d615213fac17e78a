class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        # A cell on the current path holds "#", which matches no letter. It is restored afterwards.
        rows, columns = len(board), len(board[0])

        def matches_from(row: int, column: int, at: int) -> bool:
            if not (0 <= row < rows and 0 <= column < columns) or board[row][column] != word[at]:
                return False
            if at == len(word) - 1:
                return True
            board[row][column] = "#"
            is_found = (
                matches_from(row - 1, column, at + 1)
                or matches_from(row + 1, column, at + 1)
                or matches_from(row, column - 1, at + 1)
                or matches_from(row, column + 1, at + 1)
            )
            board[row][column] = word[at]
            return is_found

        return any(matches_from(row, column, 0) for row in range(rows) for column in range(columns))
