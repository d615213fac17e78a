// Breadth-first search over the cells. A cell is filled in as it enters the queue, so it enters
// only once.
//
// For an n × n grid: O(n²) time and O(n²) space.

import java.util.*;

class Solution {
    public int shortestPathBinaryMatrix(int[][] grid) {
        if (grid[0][0] == 1) return -1;
        int n = grid.length;
        grid[0][0] = 1;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0, 1});
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            int row = cell[0], column = cell[1], length = cell[2];
            if (row == n - 1 && column == n - 1) return length;
            for (int r = row - 1; r <= row + 1; r++) {
                for (int c = column - 1; c <= column + 1; c++) {
                    if (r >= 0 && r < n && c >= 0 && c < n && grid[r][c] == 0) {
                        grid[r][c] = 1;
                        queue.add(new int[] {r, c, length + 1});
                    }
                }
            }
        }
        return -1;
    }
}
