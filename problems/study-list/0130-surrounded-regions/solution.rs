// An O stays exactly if a path of O leads to it from the border. A search from the border marks those
// cells, and every other cell becomes X.

const SAFE: char = 'S';

impl Solution {
    pub fn solve(board: &mut Vec<Vec<char>>) {
        let (rows, columns) = (board.len(), board[0].len());
        let mut stack: Vec<_> = (0..rows).flat_map(|row| [(row, 0), (row, columns - 1)]).collect();
        stack.extend((0..columns).flat_map(|column| [(0, column), (rows - 1, column)]));
        while let Some((row, column)) = stack.pop() {
            if row < rows && column < columns && board[row][column] == 'O' {
                board[row][column] = SAFE;
                // A step back from 0 wraps to a huge index, which is outside the board.
                let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
                stack.extend([(up, column), (row + 1, column), (row, left), (row, column + 1)]);
            }
        }
        for cell in board.iter_mut().flatten() {
            *cell = if *cell == SAFE { 'O' } else { 'X' };
        }
    }
}
