//! The inputs to try and to time.

use fastrand::Rng;

use super::Grid;
use crate::model::{Input, input};
use crate::problem::{Generator, InputMaker, Rules, SimplerInputs, Size};

impl Generator for Grid {
    /// Random blocked cells make ties and dead ends. Blocking one shortest path after another
    /// forces a long detour.
    fn generate(&self, rng: &mut Rng, size: Size) -> Input {
        let side = if size == Size::Medium { rng.usize(10..=24) } else { rng.usize(1..=9) };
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
            path(&cells).filter(|_| rng.u8(..if size == Size::Medium { 16 } else { 2 }) == 0);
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

    fn simplify<'a>(&self, input: &'a Input) -> SimplerInputs<'a> {
        let side = input.first_list_size().isqrt();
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

    fn shapes(&self) -> Vec<InputMaker<'_>> {
        vec![Box::new(|_, size| walled_in(size.isqrt().max(3)))]
    }
}

pub fn walled_in(side: usize) -> Input {
    grid(side, |row, column| row.min(column) == side - 2)
}

pub fn grid(side: usize, is_blocked: impl Fn(usize, usize) -> bool) -> Input {
    let row = |row| (0..side).map(|column| i32::from(is_blocked(row, column))).collect();
    input![(0..side).map(row).collect::<Vec<Vec<i32>>>()]
}
