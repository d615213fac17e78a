// Each island is counted at its first cell and then turned into water, so it is never counted again.
// A cell sinks as soon as it is found, so it enters the stack only once.

impl Solution {
    pub fn num_islands(mut grid: Vec<Vec<char>>) -> i32 {
        let mut islands = 0;
        for row in 0..grid.len() {
            for column in 0..grid[0].len() {
                if grid[row][column] == '1' {
                    islands += 1;
                    Self::sink(&mut grid, row, column);
                }
            }
        }
        islands
    }

    fn sink(grid: &mut [Vec<char>], row: usize, column: usize) {
        grid[row][column] = '0';
        let mut stack = vec![(row, column)];
        while let Some((row, column)) = stack.pop() {
            // A step back from 0 wraps to a huge index, which is outside the grid.
            let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
            for (r, c) in [(up, column), (row + 1, column), (row, left), (row, column + 1)] {
                if r < grid.len() && c < grid[0].len() && grid[r][c] == '1' {
                    grid[r][c] = '0';
                    stack.push((r, c));
                }
            }
        }
    }
}
