class Solution {
    public int shortestPathBinaryMatrix(int[][] grid) {
        int n = grid.length;
        if (grid[0][0] != 0) return -1;
        Deque<int[]> q = new ArrayDeque<>();
        q.add(new int[] {0, 0, 1});
        grid[0][0] = 1;
        while (!q.isEmpty()) {
            int[] at = q.poll();
            if (at[0] == n - 1 && at[1] == n - 1) return at[2];
            for (int dr = -1; dr <= 1; dr++) {
                for (int dc = -1; dc <= 1; dc++) {
                    int r = at[0] + dr, c = at[1] + dc;
                    if (r < 0 || c < 0 || r >= n || c >= n || grid[r][c] != 0) continue;
                    grid[r][c] = 1;
                    q.push(new int[] {r, c, at[2] + 1}); // bug
                }
            }
        }
        return -1;
    }
}
