use std::collections::VecDeque;

impl Solution {
    pub fn shortest_path_binary_matrix(mut grid: Vec<Vec<i32>>) -> i32 {
        let side = grid.len() as i32;
        if grid[0][0] == 1 { return -1; }
        grid[0][0] = 1;
        let mut queue = VecDeque::from([(0, 0, 1)]);
        while let Some((row, column, cells)) = queue.pop_front() {
            if (row, column) == (side - 1, side - 1) { return cells; }
            for (down, right) in [(0, 1), (1, 0), (0, -1), (-1, 0)] { // mistake
            // fix: for (down, right) in [(0, 1), (1, 0), (1, 1), (0, -1), (-1, 0), (-1, -1), (1, -1), (-1, 1)] {
                let (row, column) = (row + down, column + right);
                if row.min(column) >= 0 && row.max(column) < side && grid[row as usize][column as usize] == 0 {
                    grid[row as usize][column as usize] = 1;
                    queue.push_back((row, column, cells + 1));
                }
            }
        }
        -1
    }
}
