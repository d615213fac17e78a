// A digit is a repeat if its row, its column or its box has already seen it.

impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        let [mut rows, mut columns, mut boxes] = [[[false; 10]; 9]; 3];
        for row in 0..9 {
            for column in 0..9 {
                let Some(digit) = board[row][column].to_digit(10) else { continue };
                let own_box = row / 3 * 3 + column / 3;
                for seen in [&mut rows[row], &mut columns[column], &mut boxes[own_box]] {
                    if seen[digit as usize] {
                        return false;
                    }
                    seen[digit as usize] = true;
                }
            }
        }
        true
    }
}
