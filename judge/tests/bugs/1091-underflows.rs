use std::collections::VecDeque;

impl Solution {
    pub fn shortest_path_binary_matrix(mut grid: Vec<Vec<i32>>) -> i32 {
        let n = grid.len();
        if grid[0][0] == 1 {
            return -1;
        }
        let mut queue = VecDeque::from([(0usize, 0usize, 1)]);
        grid[0][0] = 1;
        while let Some((r, c, length)) = queue.pop_front() {
            if (r, c) == (n - 1, n - 1) {
                return length;
            }
            for i in r.saturating_sub(1)..=(r + 1).min(n - 1) {
                for j in c - 1..=(c + 1).min(n - 1) { // bug
                    if grid[i][j] == 0 {
                        grid[i][j] = 1;
                        queue.push_back((i, j, length + 1));
                    }
                }
            }
        }
        -1
    }
}
