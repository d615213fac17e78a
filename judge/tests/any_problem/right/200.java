/*
 * Example 1:
 * Input: grid = [
 *   ["1","1","0"],
 *   ["0","0","0"],
 *   ["1","0","1"]
 * ]
 * Output: 3
 *
 * Constraints:
 * m == grid.length
 */
class Solution {
    public int numIslands(char[][] grid) {
        int count = 0;
        for (int r = 0; r < grid.length; r++)
            for (int c = 0; c < grid[0].length; c++)
                if (grid[r][c] == '1') { sink(grid, r, c); count++; }
        return count;
    }
    private void sink(char[][] grid, int r, int c) {
        if (r < 0 || c < 0 || r >= grid.length || c >= grid[0].length || grid[r][c] != '1') return;
        grid[r][c] = '0';
        sink(grid, r + 1, c); sink(grid, r - 1, c); sink(grid, r, c + 1); sink(grid, r, c - 1);
    }
}
