// The spiral is a series of straight lines. Each line uses up one row or column, so the lines across
// it are one step shorter from then on.

impl Solution {
    pub fn spiral_order(matrix: Vec<Vec<i32>>) -> Vec<i32> {
        let mut order = Vec::new();
        let (mut row, mut column) = (0_i32, -1_i32);
        let (mut down, mut right) = (0, 1);
        let (mut length, mut next_length) = (matrix[0].len(), matrix.len() - 1);
        while length > 0 {
            for _ in 0..length {
                (row, column) = (row + down, column + right);
                order.push(matrix[row as usize][column as usize]);
            }
            (down, right) = (right, -down);
            (length, next_length) = (next_length, length - 1);
        }
        order
    }
}
