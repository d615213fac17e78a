// The first row notes which columns have a 0. Each other row can then be cleared on its own. The
// first row is cleared last, because the notes are needed until then.

impl Solution {
    #[allow(clippy::ptr_arg)]
    pub fn set_zeroes(matrix: &mut Vec<Vec<i32>>) {
        let (first, others) = matrix.split_first_mut().unwrap();
        let first_has_zero = first.contains(&0);
        for row in others.iter() {
            for (note, &cell) in first.iter_mut().zip(row) {
                if cell == 0 {
                    *note = 0;
                }
            }
        }
        for row in others {
            let has_zero = row.contains(&0);
            for (cell, &note) in row.iter_mut().zip(first.iter()) {
                if has_zero || note == 0 {
                    *cell = 0;
                }
            }
        }
        if first_has_zero {
            first.fill(0);
        }
    }
}
