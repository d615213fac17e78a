class Solution {
    enum Way { // eight ways
        N(-1, 0), NE(-1, 1), E(0, 1), SE(1, 1), S(1, 0), SW(1, -1), W(0, -1), NW(-1, -1); // all
        final int down, right;
        Way(int down, int right) { this.down = down; this.right = right; } // fields
    }

    public int shortestPathBinaryMatrix(int[][] grid) {
        final int n = grid.length; // side
        Deque<int[]> cells = new ArrayDeque<>() {{ add(new int[] {0, 0, 1}); }}; // double braces
        if (grid[0][0]++ != 0) return -1; // blocked
        while (true) { // until empty
            int[] cell = cells.pollFirst();
            if (cell == null) { return -1; } // none
            else if (cell[0] == n - 1 && cell[1] == n - 1) { return cell[2]; } // corner
            for (Way way : Way.values()) try { // let the bounds throw
                int r = cell[0] + way.down, c = cell[1] + way.right; // next
                if (grid[r][c]++ == 0) cells.addLast(new int[] {r, c, cell[2] + 1}); // open
            } catch (ArrayIndexOutOfBoundsException outside) { /* skip */ }
        }
    }
}
