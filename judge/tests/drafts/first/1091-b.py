# pitfalls: none
class Solution:
    def shortestPathBinaryMatrix(self, grid):
        n = len(grid)
        if grid[0][0]:
            return -1
        dist = [[0] * n] * n  # bug
        dist[0][0] = 1
        todo = [(0, 0)]
        while todo:
            r, c = todo.pop()  # bug
            for dr in (-1, 0, 1):
                for dc in (-1, 0, 1):
                    a, b = r + dr, c + dc
                    if a < n and b < n and grid[a][b] == 0 and not dist[a][b]:  # bug
                        dist[a][b] = dist[r][c] + 1
                        todo.append((a, b))
        return dist[-1][-1] or -1
