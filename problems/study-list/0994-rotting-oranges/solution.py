class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        # Each round is one minute. Only the oranges that have just rotted can reach fresh ones.
        cells = [(r, c) for r in range(len(grid)) for c in range(len(grid[0]))]
        fresh = {(r, c) for r, c in cells if grid[r][c] == 1}
        newest = {(r, c) for r, c in cells if grid[r][c] == 2}
        minutes = 0
        while fresh and newest:
            touched = set()
            for r, c in newest:
                touched |= {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
            newest = touched & fresh
            fresh -= newest
            minutes += 1
        return -1 if fresh else minutes
