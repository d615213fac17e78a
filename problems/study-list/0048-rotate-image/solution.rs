// Reversing the order of the rows moves (i, j) to (n - 1 - i, j). Swapping rows with columns then
// moves it to (j, n - 1 - i), which is where a clockwise turn puts it.

impl Solution {
    #[allow(clippy::ptr_arg, clippy::needless_range_loop)]
    pub fn rotate(matrix: &mut Vec<Vec<i32>>) {
        matrix.reverse();
        for i in 0..matrix.len() {
            for j in 0..i {
                (matrix[i][j], matrix[j][i]) = (matrix[j][i], matrix[i][j]);
            }
        }
    }
}
