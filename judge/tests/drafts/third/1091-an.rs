// pitfalls: never-back no-path-value
impl Solution {
    pub fn shortest_path_binary_matrix(grid: Vec<Vec<i32>>) -> i32 {
        let n = grid.len();
        let mut best = vec![vec![1_000_000; n + 1]; n + 1];
        best[0][0] = 0;
        for r in 1..=n {
            for c in 1..=n {
                if grid[r - 1][c - 1] == 0 {
                    best[r][c] = 1 + best[r - 1][c].min(best[r][c - 1]).min(best[r - 1][c - 1]); // bug
                }
            }
        }
        best[n][n] // bug
    }
}
