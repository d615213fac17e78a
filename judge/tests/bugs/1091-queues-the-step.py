class Solution:
    def shortestPathBinaryMatrix(self, grid):
        n = len(grid)
        if grid[0][0]:
            return -1
        grid[0][0] = 1
        todo = deque([(0, 0, 1)])
        while todo:
            r, c, length = todo.popleft()
            if r == c == n - 1:
                return length
            for dr in (-1, 0, 1):
                for dc in (-1, 0, 1):
                    nr, nc = r + dr, c + dc
                    if 0 <= nr < n and 0 <= nc < n and grid[nr][nc] == 0:
                        grid[nr][nc] = 1
                        todo.append((dr, dc, length + 1))  # bug
        return -1
