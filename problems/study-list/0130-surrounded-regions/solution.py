class Solution:
    def solve(self, board: list[list[str]]) -> None:
        # The cells that a search from the border reaches are safe, and all the others become X.
        rows, columns = len(board), len(board[0])
        stack = [(r, c) for r in range(rows) for c in (0, columns - 1)]
        stack += [(r, c) for r in (0, rows - 1) for c in range(columns)]
        while stack:
            r, c = stack.pop()
            if 0 <= r < rows and 0 <= c < columns and board[r][c] == "O":
                board[r][c] = "safe"
                stack += [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
        for row in board:
            row[:] = ["O" if cell == "safe" else "X" for cell in row]
