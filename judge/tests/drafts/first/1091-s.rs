// pitfalls: counts-steps
use std::collections::VecDeque;
impl Solution {
    pub fn shortest_path_binary_matrix(mut grid: Vec<Vec<i32>>) -> i32 {
        let n = grid.len() as i32;
        if grid[0][0] == 1 { return -1; }
        let mut queue = VecDeque::from([(0, 0, 0)]); // bug
        while let Some((r, c, length)) = queue.pop_front() {
            if r == n - 1 && c == n - 1 { return length; }
            for a in r - 1..r + 1 { // bug
                for b in c - 1..c + 1 { // bug
                    if a >= 0 && b >= 0 && a < n && b < n && grid[a as usize][b as usize] == 0 {
                        grid[a as usize][b as usize] = 1;
                        queue.push_back((a, b, length + 1));
                    }
                }
            }
        }
        -1
    }
}
