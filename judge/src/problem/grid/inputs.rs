//! The inputs to try and to time.

use fastrand::Rng;

use super::{Grid, LONGEST_SIDE};
use crate::model::{Input, input};
use crate::problem::pitfall::common::LATE_VISITED_MARK;
use crate::problem::{Inputs, LargeCase, Simpler, Size, Spec, Timing};

impl Inputs for Grid {
    /// Scattered blocks make ties and dead ends. Blocking path after path forces the long way round.
    fn generate(&self, rng: &mut Rng, size: Size) -> Input {
        let side = if size == Size::Roomy { rng.usize(10..=24) } else { rng.usize(1..=9) };
        let blocked_in_ten = rng.u8(..6);
        let mut cells: Vec<bool> =
            (0..side * side).map(|_| rng.u8(..10) < blocked_in_ten).collect();
        for corner in [0, side * side - 1] {
            cells[corner] = rng.u8(..16) == 0;
        }
        let path = |cells: &[bool]| {
            self.graph(&grid(side, |row, at| cells[row * side + at])).search().paths().next()
        };
        let mut shortest =
            path(&cells).filter(|_| rng.u8(..if size == Size::Roomy { 16 } else { 2 }) == 0);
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

    fn simplify<'a>(&self, input: &'a Input) -> Simpler<'a> {
        let side = input.size().isqrt();
        let is_blocked = move |row: usize, column: usize| input.0[0][row][column] == 1;
        let past = |index: usize, gone: usize| index + usize::from(index >= gone);
        let cells = (0..side).flat_map(move |row| (0..side).map(move |column| (row, column)));
        let cut = cells.clone().map(move |(gone_row, gone_column)| {
            grid(side - 1, |row, column| is_blocked(past(row, gone_row), past(column, gone_column)))
        });
        let opened = cells.filter(move |&(row, column)| is_blocked(row, column)).map(move |cell| {
            grid(side, |row, column| is_blocked(row, column) && (row, column) != cell)
        });
        Box::new(cut.chain(opened))
    }

    fn large_cases(&self, rng: &mut Rng) -> Vec<LargeCase> {
        let mut maze = |blocked_in_hundred: u8| loop {
            let cells: Vec<bool> =
                (0..LONGEST_SIDE.pow(2)).map(|_| rng.u8(..100) < blocked_in_hundred).collect();
            let maze = grid(LONGEST_SIDE, |row, column| cells[row * LONGEST_SIDE + column]);
            if self.graph(&maze).search().goal.is_some() {
                break maze;
            }
        };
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
                "open-grid",
                "Nothing is blocked, so a cell that can enter the queue twice does so billions of times.",
                grid(20, |_, _| false),
            )
            .exposing(&LATE_VISITED_MARK),
            LargeCase::new("scattered-blocks", "A third of the largest grid is blocked at random.", maze(33)),
            LargeCase::new("dense-blocks", "Over half of the largest grid is blocked at random.", maze(53)),
            LargeCase::new(
                "wall-across-the-middle",
                "All is open near both corners, but one wall cuts the grid in two.",
                grid(40, |row, column| row == 20 && column <= 30 || column == 30 && row <= 20),
            ),
            LargeCase::new(
                "pocket-before-the-end",
                "The straight way leads into a deep pocket, and the real one runs round its edge.",
                grid(40, |row, column| row.max(column) == 36 && row.min(column) > 0),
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
