// One breadth-first search starts from all the gates at once. It reaches the rooms in the order of
// their distance, so the first number that a room gets is the smallest.

use std::collections::VecDeque;

const EMPTY: i32 = i32::MAX;

impl Solution {
    pub fn walls_and_gates(rooms: &mut Vec<Vec<i32>>) {
        let (rows, columns) = (rooms.len(), rooms[0].len());
        let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
        let mut queue: VecDeque<_> = cells.filter(|&(r, c)| rooms[r][c] == 0).collect();
        while let Some((row, column)) = queue.pop_front() {
            // A step back from 0 wraps to a huge index, which is outside the grid.
            let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
            for (r, c) in [(up, column), (row + 1, column), (row, left), (row, column + 1)] {
                if r < rows && c < columns && rooms[r][c] == EMPTY {
                    rooms[r][c] = rooms[row][column] + 1;
                    queue.push_back((r, c));
                }
            }
        }
    }
}
