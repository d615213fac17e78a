// Only the oranges that rotted in the last minute can reach new ones. If there are none, and some
// oranges are still fresh, those stay fresh for ever.

impl Solution {
    pub fn oranges_rotting(mut grid: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (grid.len(), grid[0].len());
        let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
        let mut newest: Vec<_> = cells.filter(|&(r, c)| grid[r][c] == 2).collect();
        let mut fresh = grid.iter().flatten().filter(|&&cell| cell == 1).count();
        let mut minutes = 0;
        while fresh > 0 && !newest.is_empty() {
            for (row, column) in std::mem::take(&mut newest) {
                // A step back from 0 wraps to a huge index, which is outside the grid.
                let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
                for (r, c) in [(up, column), (row + 1, column), (row, left), (row, column + 1)] {
                    if r < rows && c < columns && grid[r][c] == 1 {
                        grid[r][c] = 2;
                        fresh -= 1;
                        newest.push((r, c));
                    }
                }
            }
            minutes += 1;
        }
        if fresh == 0 { minutes } else { -1 }
    }
}
