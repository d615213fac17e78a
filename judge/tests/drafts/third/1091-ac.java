// pitfalls: four-directions depth-first
class Solution {
    int[][] dirs = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};

    public int shortestPathBinaryMatrix(int[][] grid) {
        if (grid[0][0] == 1) return -1;
        int n = grid.length;
        Deque<int[]> q = new ArrayDeque<>();
        q.push(new int[] {0, 0, 1});
        grid[0][0] = 1;
        while (!q.isEmpty()) {
            int[] p = q.poll(); // bug
            if (p[0] == n - 1 && p[1] == n - 1) return p[2];
            for (int k = 0; k < 4; k++) { // bug
                int r = p[0] + dirs[k][0], c = p[1] + dirs[k][1];
                if (r >= 0 && r < n && c >= 0 && c < n && grid[r][c] == 0) {
                    grid[r][c] = 1;
                    q.push(new int[] {r, c, p[2] + 1}); // bug
                }
            }
        }
        return -1;
    }
}
