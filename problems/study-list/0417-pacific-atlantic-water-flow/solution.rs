// Water flows from a cell to an ocean exactly if one can climb from that ocean's coast to the cell
// without going down. So one search for each ocean is enough.

impl Solution {
    pub fn pacific_atlantic(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (rows, columns) = (heights.len(), heights[0].len());
        let pacific = Self::climb_from(&heights, 0, 0);
        let atlantic = Self::climb_from(&heights, rows - 1, columns - 1);
        let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
        let in_both = cells.filter(|&(r, c)| pacific[r][c] && atlantic[r][c]);
        in_both.map(|(r, c)| vec![r as i32, c as i32]).collect()
    }

    fn climb_from(heights: &[Vec<i32>], coast_row: usize, coast_column: usize) -> Vec<Vec<bool>> {
        let (rows, columns) = (heights.len(), heights[0].len());
        let mut reached = vec![vec![false; columns]; rows];
        let mut stack: Vec<_> = (0..rows).map(|row| (row, coast_column)).collect();
        stack.extend((0..columns).map(|column| (coast_row, column)));
        while let Some((row, column)) = stack.pop() {
            if reached[row][column] {
                continue;
            }
            reached[row][column] = true;
            // A step back from 0 wraps to a huge index, which is outside the grid.
            let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
            for (r, c) in [(up, column), (row + 1, column), (row, left), (row, column + 1)] {
                if r < rows && c < columns && heights[r][c] >= heights[row][column] {
                    stack.push((r, c));
                }
            }
        }
        reached
    }
}
