// pitfalls: counts-steps
use std::collections::VecDeque;
impl Solution {
    pub fn shortest_path_binary_matrix(mut grid: Vec<Vec<i32>>) -> i32 {
        let n = grid.len();
        if grid[0][0] == 1 {
            return -1;
        }
        let mut queue = VecDeque::from([(0usize, 0usize, 0)]); // bug
        grid[0][0] = 1;
        while let Some((r, c, d)) = queue.pop_front() {
            if (r, c) == (n - 1, n - 1) {
                return d;
            }
            for x in r.saturating_sub(1)..(r + 1).min(n) { // bug
                for y in c.saturating_sub(1)..(c + 2).min(n) {
                    if grid[x][y] == 0 {
                        grid[x][y] = 1;
                        queue.push_back((x, y, d + 1));
                    }
                }
            }
        }
        -1
    }
}
