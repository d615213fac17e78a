// pitfalls: none
impl Solution {
    pub fn shortest_path_binary_matrix(mut grid: Vec<Vec<i32>>) -> i32 {
        let n = grid.len() as i32;
        if grid[0][0] == 1 {
            return -1;
        }
        let mut frontier = vec![(0, 0)];
        let mut cells = 1;
        while !frontier.is_empty() {
            let mut next = Vec::new();
            for (r, c) in frontier {
                if (r, c) == (n, n) {  // bug
                    return cells;
                }
                for i in r - 1..=r + 1 {
                    for j in c - 1..=c + 1 {
                        if i >= 0 && j >= 1 && i < n && j < n && grid[i as usize][j as usize] == 0 {  // bug
                            grid[i as usize][j as usize] = 1;
                            next.push((i, j));
                        }
                    }
                }
            }
            frontier = next;
            cells += 1;
        }
        -1
    }
}
