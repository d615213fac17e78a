class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        # Going against the water, from a coast upwards, finds every cell that flows to that coast.
        rows, columns = len(heights), len(heights[0])

        def climb_from(coast_row: int, coast_column: int) -> set[tuple[int, int]]:
            reached = {(coast_row, c) for c in range(columns)}
            reached |= {(r, coast_column) for r in range(rows)}
            stack = list(reached)
            while stack:
                row, col = stack.pop()
                for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                    is_new = 0 <= r < rows and 0 <= c < columns and (r, c) not in reached
                    if is_new and heights[r][c] >= heights[row][col]:
                        reached.add((r, c))
                        stack.append((r, c))
            return reached

        return [[r, c] for r, c in climb_from(0, 0) & climb_from(rows - 1, columns - 1)]
