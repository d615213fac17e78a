// The search turns each cell that it counts into water, so no cell is counted twice.

impl Solution {
    pub fn max_area_of_island(mut grid: Vec<Vec<i32>>) -> i32 {
        let mut largest = 0;
        for row in 0..grid.len() {
            for column in 0..grid[0].len() {
                largest = largest.max(Self::sink(&mut grid, row, column));
            }
        }
        largest
    }

    /// Returns how many cells it has turned into water.
    fn sink(grid: &mut [Vec<i32>], row: usize, column: usize) -> i32 {
        if row >= grid.len() || column >= grid[0].len() || grid[row][column] == 0 {
            return 0;
        }
        grid[row][column] = 0;
        let mut area = 1;
        // A step back from 0 wraps to a huge index, which is outside the grid.
        let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
        for (r, c) in [(up, column), (row + 1, column), (row, left), (row, column + 1)] {
            area += Self::sink(grid, r, c);
        }
        area
    }
}
