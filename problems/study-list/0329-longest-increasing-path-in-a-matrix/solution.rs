// The longest path that ends in a cell extends one that ends in a smaller neighbour. The cells are
// visited from the smallest, so those neighbours are already done.

impl Solution {
    pub fn longest_increasing_path(matrix: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (matrix.len(), matrix[0].len());
        let mut cells: Vec<_> =
            (0..rows * columns).map(|at| (at / columns, at % columns)).collect();
        cells.sort_by_key(|&(row, column)| matrix[row][column]);
        let mut longest = vec![vec![1; columns]; rows];
        for (row, column) in cells {
            // Below 0, an index wraps round to one that is far outside the matrix.
            let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
            for (r, c) in [(up, column), (row + 1, column), (row, left), (row, column + 1)] {
                if r < rows && c < columns && matrix[r][c] < matrix[row][column] {
                    longest[row][column] = i32::max(longest[row][column], longest[r][c] + 1);
                }
            }
        }
        longest.into_iter().flatten().max().unwrap_or(0)
    }
}
