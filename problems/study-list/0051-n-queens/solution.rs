// Each row gets one queen, in a column that no earlier queen attacks. Two queens share a diagonal
// if they are as many columns apart as rows.

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let mut boards = Vec::new();
        Self::place(n as usize, &mut Vec::new(), &mut boards);
        boards
    }

    /// `queens` has the column of the queen in each row so far.
    fn place(n: usize, queens: &mut Vec<usize>, boards: &mut Vec<Vec<String>>) {
        let row = queens.len();
        if row == n {
            let draw = |&column: &usize| ".".repeat(column) + "Q" + &".".repeat(n - 1 - column);
            boards.push(queens.iter().map(draw).collect());
            return;
        }
        for column in 0..n {
            let is_attacked = queens.iter().enumerate().any(|(its_row, &its_column)| {
                its_column == column || its_column.abs_diff(column) == row - its_row
            });
            if !is_attacked {
                queens.push(column);
                Self::place(n, queens, boards);
                queens.pop();
            }
        }
    }
}
