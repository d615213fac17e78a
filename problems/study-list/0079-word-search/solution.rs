// The search follows every path whose letters match so far. A cell is marked only while it is on
// the current path, so other paths can still use it.

impl Solution {
    pub fn exist(mut board: Vec<Vec<char>>, word: String) -> bool {
        let word: Vec<char> = word.chars().collect();
        let (rows, columns) = (board.len(), board[0].len());
        (0..rows)
            .any(|row| (0..columns).any(|column| Self::starts_at(&mut board, row, column, &word)))
    }

    fn starts_at(board: &mut [Vec<char>], row: usize, column: usize, word: &[char]) -> bool {
        let Some((&letter, rest)) = word.split_first() else { return true };
        if row >= board.len() || column >= board[0].len() || board[row][column] != letter {
            return false;
        }
        board[row][column] = '#';
        // Below 0, an index wraps to a huge number, which is also outside the board.
        let (above, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
        let is_found = [(above, column), (row + 1, column), (row, left), (row, column + 1)]
            .into_iter()
            .any(|(row, column)| Self::starts_at(board, row, column, rest));
        board[row][column] = letter;
        is_found
    }
}
