//! The large cases of 1091.

use fastrand::Rng;
use judge_core::problem::grid::inputs::{grid, walled_in};
use judge_core::problem::grid::{BINARY_MATRIX, LONGEST_SIDE};

use super::LargeCase;

pub fn cases(rng: &mut Rng) -> Vec<LargeCase> {
    let mut maze = |blocked_in_hundred: u8| loop {
        let cells: Vec<bool> =
            (0..LONGEST_SIDE.pow(2)).map(|_| rng.u8(..100) < blocked_in_hundred).collect();
        let maze = grid(LONGEST_SIDE, |row, column| cells[row * LONGEST_SIDE + column]);
        if BINARY_MATRIX.lesson.unwrap().rules.graph(&maze).search().goal.is_some() {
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
            "The only path goes right and left across the largest grid, for thousands of cells.",
            grid(LONGEST_SIDE, is_wall),
        ),
        LargeCase::new(
            "longest-path-by-columns",
            "The only path goes down and up across the largest grid, for thousands of cells.",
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
        .exposing("late-visited-mark"),
        LargeCase::new("scattered-blocks", "A third of the largest grid is blocked at random.", maze(33)),
        LargeCase::new("dense-blocks", "Over half of the largest grid is blocked at random.", maze(53)),
        LargeCase::new(
            "wall-across-the-middle",
            "The cells near both corners are open, but a wall cuts the grid in two.",
            grid(40, |row, column| row == 20 && column <= 30 || column == 30 && row <= 20),
        ),
        LargeCase::new(
            "pocket-before-the-end",
            "The straight path leads into a deep dead end, and the real path goes around it.",
            grid(40, |row, column| row.max(column) == 36 && row.min(column) > 0),
        ),
        LargeCase::new(
            "walled-in-corner",
            "Blocked cells surround the last cell, so the search has to visit all the other cells.",
            walled_in(LONGEST_SIDE),
        ),
    ]
}
