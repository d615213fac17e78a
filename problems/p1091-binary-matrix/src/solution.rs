// Breadth-first search with the grid as the graph.
//
// A cell's neighbours are the open cells of the 3 × 3 square around it, cut to fit the grid.
// Filling a cell in as it enters the queue makes the grid its own record of what has been seen.
//
// For an n × n grid: O(n²) time and O(n²) space at most, for the queue.

use std::collections::VecDeque;

const OPEN: i32 = 0;
const FILLED: i32 = 1;

impl Solution {
    pub fn shortest_path_binary_matrix(mut grid: Vec<Vec<i32>>) -> i32 {
        if grid[0][0] != OPEN {
            return -1;
        }
        grid[0][0] = FILLED;

        let last = grid.len() - 1;
        let around = |index: usize| index.saturating_sub(1)..=last.min(index + 1);
        let mut queue = VecDeque::from([(0, 0, 1)]);
        while let Some((row, column, cells)) = queue.pop_front() {
            if (row, column) == (last, last) {
                return cells;
            }
            for next_row in around(row) {
                for next_column in around(column) {
                    let cell = &mut grid[next_row][next_column];
                    if *cell == OPEN {
                        *cell = FILLED;
                        queue.push_back((next_row, next_column, cells + 1));
                    }
                }
            }
        }
        -1
    }
}
