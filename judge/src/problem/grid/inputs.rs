//! The inputs to try and to time.

use fastrand::Rng;

use super::{Grid, LONGEST_SIDE};
use crate::model::{Input, input};
use crate::problem::{Inputs, LargeCase, Spec, Timing};

impl Inputs for Grid {
    /// Scattered blocks make ties and dead ends. Blocking path after path forces the long way round.
    fn generate(&self, rng: &mut Rng) -> Input {
        let (side, blocked_in_ten) = (rng.usize(1..=9), rng.u8(..6));
        let mut cells: Vec<bool> =
            (0..side * side).map(|_| rng.u8(..10) < blocked_in_ten).collect();
        for corner in [0, side * side - 1] {
            cells[corner] = rng.u8(..16) == 0;
        }
        let path = |cells: &[bool]| {
            self.graph(&grid(side, |row, at| cells[row * side + at])).search().paths().next()
        };
        let mut shortest = path(&cells).filter(|_| rng.bool());
        for _ in 0..4 * side {
            let Some(cell) = shortest.as_ref().map(|path| path[rng.usize(..path.len())]) else {
                break;
            };
            cells[cell] = true;
            match path(&cells) {
                None => cells[cell] = false,
                detour => shortest = detour,
            }
        }
        grid(side, |row, column| cells[row * side + column])
    }

    fn simplify(&self, input: &Input) -> Vec<Input> {
        let rows = input.rows(0);
        let side = rows.len();
        let past = |index: usize, gone: usize| index + usize::from(index >= gone);
        let cells = (0..side).flat_map(|row| (0..side).map(move |column| (row, column)));
        let cut = cells
            .clone()
            .map(|(r, c)| grid(side - 1, |row, at| rows[past(row, r)][past(at, c)] == 1));
        let opened =
            cells.map(|cell| grid(side, |row, at| rows[row][at] == 1 && (row, at) != cell));
        cut.chain(opened).collect()
    }

    fn large_cases(&self, _: &mut Rng) -> Vec<LargeCase> {
        let last = LONGEST_SIDE - 1;
        let is_wall = |row: usize, at: usize| {
            row % 2 == 1 && at != if row % 4 == 1 { last } else { 0 } && row < last
        };
        vec![
            LargeCase::new(
                "longest-path-by-rows",
                "The only way sweeps right and left across the largest grid, for thousands of cells.",
                grid(LONGEST_SIDE, is_wall),
            ),
            LargeCase::new(
                "longest-path-by-columns",
                "The only way sweeps down and up across the largest grid, for thousands of cells.",
                grid(LONGEST_SIDE, |row, column| is_wall(column, row)),
            ),
            LargeCase::new(
                "largest-open-grid",
                "Nothing is blocked, so each cell can be reached in very many ways.",
                grid(LONGEST_SIDE, |_, _| false),
            ),
            LargeCase::new(
                "walled-in-corner",
                "The last cell is walled in, so the search has to visit all the rest.",
                walled_in(LONGEST_SIDE),
            ),
        ]
    }
}

impl Timing for Grid {
    fn scaled(&self, _: &mut Rng, size: usize) -> Input {
        walled_in(size.isqrt().max(3))
    }
}

fn walled_in(side: usize) -> Input {
    grid(side, |row, column| row.min(column) == side - 2)
}

fn grid(side: usize, is_blocked: impl Fn(usize, usize) -> bool) -> Input {
    let row = |row| (0..side).map(|column| i32::from(is_blocked(row, column))).collect();
    input![(0..side).map(row).collect::<Vec<Vec<i32>>>()]
}
