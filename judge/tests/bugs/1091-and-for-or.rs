use std::collections::VecDeque;

impl Solution {
    pub fn shortest_path_binary_matrix(mut grid: Vec<Vec<i32>>) -> i32 {
        let n = grid.len() as i32;
        if grid[0][0] == 1 {
            return -1;
        }
        grid[0][0] = 1;
        let mut q = VecDeque::from([(0i32, 0i32, 1)]);
        while let Some((r, c, d)) = q.pop_front() {
            if r == n - 1 && c == n - 1 {
                return d;
            }
            for dr in -1..=1 {
                for dc in -1..=1 {
                    let (nr, nc) = (r + dr, c + dc);
                    if nr < 0 || nc < 0 || nr >= n && nc >= n { // bug
                        continue;
                    }
                    if grid[nr as usize][nc as usize] == 0 {
                        grid[nr as usize][nc as usize] = 1;
                        q.push_back((nr, nc, d + 1));
                    }
                }
            }
        }
        -1
    }
}
