// pitfalls: blocked-start late-visited-mark
class Solution {
    public int shortestPathBinaryMatrix(int[][] grid) {
        int n = grid.length;
        if (grid[0][0] == 1 && grid[n - 1][n - 1] == 1) return -1; // bug
        int[] dx = {-1, -1, -1, 0, 0, 1, 1, 1};
        int[] dy = {-1, 0, 1, -1, 1, -1, 0, 1};
        Queue<int[]> q = new ArrayDeque<>();
        q.add(new int[] {0, 0, 1});
        while (!q.isEmpty()) {
            int[] cur = q.poll();
            if (cur[0] == n - 1 && cur[1] == n - 1) return cur[2];
            grid[cur[0]][cur[1]] = 1; // bug
            for (int k = 0; k < 8; k++) {
                int x = cur[0] + dx[k], y = cur[1] + dy[k];
                if (x < 0 || y < 0 || x >= n || y >= n || grid[x][y] == 1) continue;
                q.add(new int[] {x, y, cur[2] + 1});
            }
        }
        return -1;
    }
}
