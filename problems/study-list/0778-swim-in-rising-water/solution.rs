// The search always enters the lowest cell next to the area that it has reached. Every path out of that
// area is at least as high, so the water never rises more than it must.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn swim_in_water(grid: Vec<Vec<i32>>) -> i32 {
        let n = grid.len();
        let mut seen = vec![vec![false; n]; n];
        seen[0][0] = true;
        let mut shore = BinaryHeap::from([Reverse((grid[0][0], 0_usize, 0_usize))]);
        let mut time = 0;
        while let Some(Reverse((height, row, column))) = shore.pop() {
            time = time.max(height);
            if (row, column) == (n - 1, n - 1) {
                break;
            }
            // A step back from 0 wraps to a huge index, which is outside the grid.
            let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
            for (r, c) in [(up, column), (row + 1, column), (row, left), (row, column + 1)] {
                if r < n && c < n && !seen[r][c] {
                    seen[r][c] = true;
                    shore.push(Reverse((grid[r][c], r, c)));
                }
            }
        }
        time
    }
}
